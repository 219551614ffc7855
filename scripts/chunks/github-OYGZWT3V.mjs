import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{RULES,diagnosticsOf,verdictLine}from"./chunk-KL7ZSO3M.mjs";import"./chunk-BDPWYNMV.mjs";import"./chunk-M6DAQDGJ.mjs";import"./chunk-IYXKJYHY.mjs";import{oneLine,plain}from"./chunk-7V35S2PJ.mjs";
import"./chunk-UYNVTLBZ.mjs";import{isClear}from"./chunk-BIISKV35.mjs";import"./chunk-RDA276LP.mjs";import"./chunk-VHUK5FIR.mjs";import"./chunk-ACM62VXO.mjs";import"./chunk-UQZGRBAL.mjs";
import"./chunk-WGBFGCAW.mjs";var COMMAND_BY_LEVEL={error:"error",warning:"warning",note:"notice"};function formatAnnotations(report){let warnings=report.warnings.map(oneLine).join(`
`);return[command(isClear(report.verdict)?"notice":"error",{title:"Tribunal"},verdictLine(report)),...warnings?[command("warning",{title:"Tribunal"},warnings)]:[],...diagnosticsOf(report).map(({rule,file,
line,title,message})=>command(COMMAND_BY_LEVEL[RULES[rule].level],{file,line,title},message))].join(`
`)}function command(name,properties,message){let pairs=Object.entries(properties).flatMap(([key,value])=>value===void 0?[]:`${key}=${escapeData(String(value)).replace(/[:,]/g,encodeURIComponent)}`);return`\
::${name} ${pairs.join(",")}::${escapeData(message)}`}function escapeData(text){return plain(text).replace(/[%\n]/g,encodeURIComponent).replaceAll("##[","## [")}export{formatAnnotations};
