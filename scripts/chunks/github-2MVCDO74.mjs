import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{RULES,diagnosticsOf,verdictLine}from"./chunk-V3IE2PHU.mjs";import"./chunk-6OGN7YPO.mjs";import"./chunk-EBP4FESA.mjs";import"./chunk-IYXKJYHY.mjs";import{oneLine,plain}from"./chunk-7V35S2PJ.mjs";
import"./chunk-UEHQ6UBS.mjs";import"./chunk-T4JNNUSK.mjs";import"./chunk-JEHKOIF7.mjs";import"./chunk-ACM62VXO.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";var COMMAND_BY_LEVEL={error:"error",warning:"warning",note:"notice"};function formatAnnotations(report){let isClear=report.verdict==="pass"||report.verdict==="empty",warnings=report.warnings.map(oneLine).
join(`
`);return[command(isClear?"notice":"error",{title:"Tribunal"},verdictLine(report)),...warnings?[command("warning",{title:"Tribunal"},warnings)]:[],...diagnosticsOf(report).map(({rule,file,line,title,message})=>command(
COMMAND_BY_LEVEL[RULES[rule].level],{file,line,title},message))].join(`
`)}function command(name,properties,message){let pairs=Object.entries(properties).flatMap(([key,value])=>value===void 0?[]:`${key}=${escapeData(String(value)).replace(/[:,]/g,encodeURIComponent)}`);return`\
::${name} ${pairs.join(",")}::${escapeData(message)}`}function escapeData(text){return plain(text).replace(/[%\n]/g,encodeURIComponent).replaceAll("##[","## [")}export{formatAnnotations};
