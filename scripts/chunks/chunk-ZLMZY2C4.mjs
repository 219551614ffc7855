import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{init_package,package_default}from"./chunk-ZWIEKR4I.mjs";import{init_markdown,prose}from"./chunk-A2WFBAAJ.mjs";import{detailsOf,init_finding as init_finding2,replacementOf,standing}from"./chunk-YNLTJEN7.mjs";
import{__esm,asLines,costAndTime,failedGateLine,failedGates,init_common,init_facts,init_finding,init_join,init_plain,init_verdict_kinds,init_wording,init_words,isBlocker,isClear,oneLine,placeOf,plain,
requirementLine,requirementStatus,shorten,tally,verdictLine}from"./chunk-CSTESHXX.mjs";function diagnosticsOf({verdict,gates,shortfalls,files,findings,requirements=[]}){let all=failedGates(gates).map(gate=>{let message=`${field(failedGateLine(gate))}
${plain((gate.output??"").slice(-3e3))}`.trimEnd();return{rule:"gate-failed",title:field(`The ${gate.name} gate failed`),message}});for(let text of shortfalls)all.push({rule:"incomplete",title:RULES.incomplete.
meaning,message:field(text)});for(let{path:file,status,reason="no reviewer read it"}of verdict==="gates-failed"?[]:files)status==="unread"&&all.push({rule:"unread",title:"Not read",message:field(`${file}\
: ${reason}.`),file});let open=findings.filter(({decision})=>decision==="accepted"||decision==="deferred");open.sort((a,b)=>Number(isBlocker(b))-Number(isBlocker(a)));for(let finding of open)all.push(
ofFinding(finding,files));let checklist=asLines(requirements.map(one=>field(`${requirementStatus(one)}: ${requirementLine(one)}`)));return checklist&&all.push({rule:"requirements",title:field(tally(requirements)),
message:checklist}),all}function ofFinding(finding,changed){let{id,decision,severity,file,line,found,asked}=finding,rule=decision==="deferred"?decision:severity,title=shorten(oneLine(`${id} ${standing(
finding)}: ${finding.title}`),200),details=asLines(detailsOf(finding).map(([label,text])=>`${label}: ${field(text)}`));if(found!=="nowhere")return{finding,rule,title,message:details,file,line:line??void 0};
let message=asLines(details,asked===void 0&&`Its quote was not found at ${field(placeOf(finding))}.`);return{finding,rule,title,message,file:changed.find(({path})=>path===file)?.path}}function toSarif(report){
let{run,verdict,tree,base,stale,degraded,triage,files,shortfalls,warnings,cost,durationMs}=report,isWhole=verdict!=="gates-failed"&&verdict!=="incomplete"&&shortfalls.length===0,messageOf=text=>({text:text.
replace(/[\\[\]]/g,"\\$&").replace(/[{}]/g,"$&$&")}),rules=Object.entries(RULES).map(([id,{level,meaning}])=>({id,shortDescription:{text:meaning},defaultConfiguration:{level}})),toolExecutionNotifications=[
{level:isWhole?"note":"error",message:messageOf(verdictLine(report))},...warnings.map(warning=>({level:"warning",message:messageOf(oneLine(warning))})),...cost?[{level:"note",message:messageOf(`Cost: ${costAndTime(
report)}`)}]:[]],results=diagnosticsOf(report).map(({rule,title,message,file=files[0]?.path??".",line=1})=>{let locations=[{physicalLocation:{artifactLocation:{uri:file.replace(new RegExp("\\p{Cs}","g\
u"),"\uFFFD").replace(/[^/]+/g,encodeURIComponent),uriBaseId:"%SRCROOT%"},region:{startLine:line}}}];return{ruleId:rule,level:RULES[rule].level,message:messageOf(`${title}
${message}`),locations}});return{$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver:{name:"Tribunal",version:package_default.version,rules}},invocations:[{executionSuccessful:isWhole,
toolExecutionNotifications}],results,properties:{run,verdict,tree,base,stale,degraded,triage,cost,durationMs}}]}}function toRdjson(report){let inert=line=>prose(line,1200).replace(/^\//,"\\/"),diagnostics=diagnosticsOf(
report).map(({rule,title,message,file,line=1,finding})=>{let text=finding&&replacementOf(finding),end={line:line+(finding?.code??"").split(`
`).length-1},range={start:{line},end:text===void 0?void 0:end};return{message:[title,...message.split(`
`)].map(inert).join(`  
`),location:{path:file??report.files[0]?.path??".",range},severity:REVIEWDOG_LEVELS[RULES[rule].level],code:{value:rule},suggestions:text===void 0?void 0:[{range,text}]}});return{source:{name:"Tribuna\
l"},diagnostics}}function formatAnnotations(report){let{verdict,failsOn,waiver,cost}=report,warnings=report.warnings.map(oneLine).join(`
`);return asLines(annotation(isClear(verdict)&&!failsOn||waiver?"notice":"error",{message:verdictLine(report)}),warnings&&annotation("warning",{message:warnings}),diagnosticsOf(report).map(diagnostic=>annotation(
GITHUB_LEVELS[RULES[diagnostic.rule].level],diagnostic)),cost&&`Cost: ${costAndTime(report)}`)}function annotation(level,{file,line,title="Tribunal",message=""}){let escaped=text=>plain(text).replace(
/[%\n]/g,encodeURIComponent).replaceAll("##[","## ["),pairs=Object.entries({file,line,title}).flatMap(([key,value])=>value===void 0?[]:`${key}=${escaped(String(value)).replace(/[:,]/g,encodeURIComponent)}`);
return`::${level} ${pairs.join(",")}::${escaped(message)}`}var RULES,REVIEWDOG_LEVELS,GITHUB_LEVELS,field,init_diagnostics=__esm({"src/report/diagnostics.ts"(){init_common();init_package();init_facts();
init_finding();init_verdict_kinds();init_join();init_words();init_finding2();init_markdown();init_plain();init_wording();RULES={"gate-failed":{level:"error",meaning:"A gate failed, so no reviewer was \
called"},incomplete:{level:"error",meaning:"The review is not whole"},unread:{level:"warning",meaning:"No reviewer read this file"},blocking:{level:"error",meaning:"An accepted finding that sends the \
change back for rework"},important:{level:"warning",meaning:"An accepted finding that does not block"},suggestion:{level:"note",meaning:"An accepted suggestion"},deferred:{level:"note",meaning:"A find\
ing that triage deferred"},requirements:{level:"note",meaning:"What the scope asks for, and what of it is there"}},REVIEWDOG_LEVELS={error:"ERROR",warning:"WARNING",note:"INFO"},GITHUB_LEVELS={error:"\
error",warning:"warning",note:"notice"},field=text=>shorten(oneLine(text),1e3)}});export{diagnosticsOf,toSarif,toRdjson,formatAnnotations,init_diagnostics};
