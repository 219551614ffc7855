import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{terminalStyle}from"./chunk-IYXKJYHY.mjs";import{plain}from"./chunk-7V35S2PJ.mjs";var FORMATS=["text","json","markdown","sarif","github"];function print(text){process.stdout.write(`${text}
`)}function warn(message){process.stderr.write(`${plain(message)}
`)}function asJson(value){let escaped=char=>`\\u${char.charCodeAt(0).toString(16).padStart(4,"0")}`;return JSON.stringify(value,null,2).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g,escaped)}async function printReport(report,{
json,format=json?"json":"text"}){print(format==="text"?(await import("./text-YEQ7FNTN.mjs")).formatReport(report,terminalStyle(process.stdout)):format==="json"?asJson(report):format==="markdown"?
(await import("./markdown-SYBL2M3I.mjs")).formatMarkdown(report):format==="sarif"?asJson((await import("./sarif-XIFGCQBZ.mjs")).toSarif(report)):(await import("./github-OYGZWT3V.mjs")).formatAnnotations(
report))}export{FORMATS,print,warn,asJson,printReport};
