import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{package_default}from"./chunk-4WCIXAW5.mjs";import{RULES,diagnosticsOf,verdictLine}from"./chunk-KL7ZSO3M.mjs";import"./chunk-BDPWYNMV.mjs";import"./chunk-M6DAQDGJ.mjs";import"./chunk-IYXKJYHY.mjs";
import{oneLine}from"./chunk-7V35S2PJ.mjs";import"./chunk-UYNVTLBZ.mjs";import"./chunk-BIISKV35.mjs";import"./chunk-RDA276LP.mjs";import"./chunk-VHUK5FIR.mjs";import"./chunk-ACM62VXO.mjs";
import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";function toSarif(report){let{run,verdict,tree,base,stale,degraded,triage,files,shortfalls,warnings}=report,isWhole=verdict!=="gates-failed"&&verdict!=="incomplete"&&shortfalls.length===0,rules=Object.
entries(RULES).map(([id,{level,meaning}])=>({id,shortDescription:{text:meaning},defaultConfiguration:{level}})),toolExecutionNotifications=[{level:isWhole?"note":"error",message:messageOf(verdictLine(
report))},...warnings.map(warning=>({level:"warning",message:messageOf(oneLine(warning))}))];return{$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver:{name:"T\
ribunal",version:package_default.version,rules}},invocations:[{executionSuccessful:isWhole,toolExecutionNotifications}],results:diagnosticsOf(report).map(diagnostic=>resultOf(diagnostic,files[0]?.path)),
properties:{run,verdict,tree,base,stale,degraded,triage}}]}}function resultOf({rule,title,message,file,line},firstFile="."){let physicalLocation={artifactLocation:{uri:uriOf(file??firstFile),uriBaseId:"\
%SRCROOT%"},region:{startLine:line??1}};return{ruleId:rule,level:RULES[rule].level,message:messageOf(`${title}
${message}`),locations:[{physicalLocation}]}}function messageOf(text){return{text:text.replace(/[\\[\]]/g,"\\$&").replace(/[{}]/g,"$&$&")}}function uriOf(path){return path.replace(new RegExp("\\p{Cs}",
"gu"),"\uFFFD").split("/").map(encodeURIComponent).join("/")}export{toSarif};
