import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{formatReport}from"./chunk-5T6ZLHN5.mjs";import{terminalStyle}from"./chunk-X4JQT6SP.mjs";import{plain}from"./chunk-7V35S2PJ.mjs";var FORMATS=["text","json","markdown","sarif","github"];function print(text){process.stdout.write(`${text}
`)}function warn(message){process.stderr.write(`${plain(message)}
`)}function asJson(value){let escaped=char=>`\\u${char.charCodeAt(0).toString(16).padStart(4,"0")}`;return JSON.stringify(value,null,2).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g,escaped)}async function printReport(report,{
json,format=json?"json":"text"}){print(format==="text"?formatReport(report,terminalStyle(process.stdout)):format==="json"?asJson(report):format==="markdown"?(await import("./markdown-4BHR3WEM.mjs")).
formatMarkdown(report):format==="sarif"?asJson((await import("./sarif-6ACSGANN.mjs")).toSarif(report)):(await import("./github-K463BYT2.mjs")).formatAnnotations(report))}export{FORMATS,print,warn,asJson,printReport};
