import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{commandLine,init_finding as init_finding2,placeNote,reproDetail,standing,usefulScript}from"./chunk-YNLTJEN7.mjs";import{UNSTYLED,__esm,asLines,asParagraphs,costAndTime,counted,failedGateLine,
failedGates,gateStatus,hang,headline,init_common,init_facts,init_finding,init_join,init_plain,init_style,init_verdict_kinds,init_wording,init_words,isBlocker,isClear,isLesser,lastLine,limitOf,listed,oneLine,
placeOf,quoted,requirementLine,requirementStatus,seconds,shorten,table,thousands,withCommas}from"./chunk-CSTESHXX.mjs";function formatReport(report,style=UNSTYLED){let{verdict,findings,gates,waiver,baseReason,base,round,requirements=[]}=report,{bold,dim,green,yellow,red,wrap}=style,alarm=verdict==="incomplete"?yellow:
red,name=(isClear(verdict)?green:alarm)(verdict.toUpperCase()),titled=(title,lines)=>lines.length>0&&asLines(bold(title),lines),others=findings.filter(finding=>!isBlocker(finding)).sort((a,b)=>STANDINGS.
indexOf(standing(a))-STANDINGS.indexOf(standing(b))).map(finding=>inBrief(finding,style)),checklist=requirements.map(one=>checklistLine(one,style));return asParagraphs(asLines(`${bold(name)}  ${bold(wrap(
headline(report),"",verdict.length+2))}`,dim(wrap(`Change: ${baseReason}${limitOf(report)} (base ${base.slice(0,8)}, round ${round})`)),waiver&&wrap(`Waived by ${waiver.by}: ${waiver.reason}`),[...report.
shortfalls,...report.warnings].map(warning=>wrap(warning,yellow("! "),2))),failedGates(gates).map(gate=>asLines(wrap(describeFailedGate(gate)),quoted(gate.output??"","  "))),findings.filter(isBlocker).
map(blocker=>inFull(blocker,style)),titled("Not blocking",others),titled("Requirements",checklist),footer(report,style))}function formatSummary(report){let{round,verdict,findings,shortfalls,warnings,cost}=report,
deferred=findings.filter(({decision})=>decision==="deferred").length,headline2=withCommas(oneLine(headline(report)),counted({deferred})),more=deferred>0||findings.some(isLesser)?": /tribunal:show":"",
title=finding=>oneLine(`${placeOf(finding)} ${shorten(finding.title,200)}`),blockers=findings.filter(isBlocker).slice(0,10),important=findings.filter(finding=>isClear(verdict)&&standing(finding)==="im\
portant"),details=asLines(blockers.flatMap(blocker=>[`  ${blocker.id} ${title(blocker)}`,reproLine(blocker,5,UNSTYLED)]),important.slice(0,3).map(finding=>`  ${finding.id} important ${title(finding)}`),
[...shortfalls,...warnings].slice(0,12).map(warning=>`! ${oneLine(warning)}`)),text=asLines(`Tribunal, round ${round}: ${verdict.toUpperCase()}, ${headline2}${more}`,details);return cost?`${text}${details?
`
`:". "}Cost: ${oneLine(costAndTime(report))}`:text}function describeFailedGate(gate){return oneLine(`${failedGateLine(gate)}${gate.log?` Full output: ${gate.log}`:""}`)}function formatFinding(finding,style){
let{repro,title}=finding,listing=(heading,text)=>`    ${oneLine(heading)}
${quoted(text,"    ")}`;return asParagraphs(inFull({...finding,title:`${standing(finding)}: ${title}`},style),repro?.content&&listing(`${repro.path}, run with: ${commandLine(repro)}`,repro.content),repro?.
output&&listing("Its output",repro.output))}function inFull(finding,style){let{id,title,quote,code=quote,scenario,fix,decision,reason,seats}=finding,{bold,dim,red,wrap}=style,field=(name,text)=>text&&
wrap(text,`    ${dim(name.padEnd(9))}`,13),lines=code.split(`
`,8).map(line=>shorten(line,300)),indent=Math.min(...lines.filter(line=>line.trim()).map(line=>line.search(/\S/))),script=usefulScript(finding);return asLines(wrap(title,`${bold(red(id.padEnd(3)))} `,
4),`    ${bold(oneLine(placeOf(finding))+placeNote(finding))}`,reproLine(finding,4,style),quote&&quoted(lines.map(line=>line.slice(indent)).join(`
`),"    "),field("Failure",scenario),field("Fix",fix),field(decision==="dismissed"?"Reason":"Triage",reason),field("Script",script&&`${commandLine(script)} (see: tribunal repro ${id})`),field("Found b\
y",seats.join(", ")))}function inBrief(finding,style){let{id,title,decision,scenario,reason,fix}=finding,[paint,why]=decision==="accepted"?[style.yellow,scenario]:[style.dim,reason],heading=`${oneLine(
placeOf(finding))}${placeNote(finding)} ${oneLine(shorten(title,300))}`,detail=text=>style.dim(style.wrap(shorten(text,300)," ".repeat(15)));return asLines(hang(paint(`${id.padEnd(3)} ${standing(finding).
padEnd(10)} `),15,heading,style),reproLine(finding,15,style),detail(why),standing(finding)==="important"&&fix&&detail(`Fix: ${fix}`))}function reproLine(finding,column,style){let[label,text=""]=reproDetail(
finding)??[];return label&&hang(" ".repeat(column),column,`${style.bold(`${label}:`)} ${oneLine(text)}`,style)}function checklistLine(one,{green,red,yellow,wrap}){let paint={met:green,missing:red,postponed:yellow,
unclear:yellow}[one.status];return wrap(requirementLine(one),`    ${paint(requirementStatus(one).padEnd(10))} `,15)}function footer(report,{dim,wrap}){let{gates,seats,files,rules=[],run}=report,label=name=>dim(
name.padEnd(9)),row=(name,text)=>text&&wrap(text,label(name),9),skipped=files.filter(({status})=>status==="skipped").map(({path,reason})=>`${path} (${reason})`);return asLines(row("Gates",gates.map(gate=>`${gate.
name}${gate.dir?` in ${gate.dir}`:""} ${gateStatus(gate)}`).join(", ")),table(seats.map(seatRow),"").map((line,index)=>label(index===0?"Panel":"")+line),row("Rules",listed(rules,12)),row("Skipped",listed(
skipped,12)),label("Run")+oneLine(lastLine(run,report)))}function seatRow({name,status,model,servedModel,tokens,durationMs,calls}){if(status==="failed")return[name,oneLine(model),"failed"];let served=servedModel===
model?model:`${model} \u2192 ${servedModel??"unverified"}`,spent=tokens.input!==void 0&&`${thousands(tokens.input+(tokens.output??0))} tokens`;return[name,oneLine(served),calls===0?"answered before":withCommas(
seconds(durationMs),spent)]}var STANDINGS,init_text=__esm({"src/report/text.ts"(){init_common();init_facts();init_finding();init_verdict_kinds();init_join();init_words();init_finding2();init_plain();init_style();
init_wording();STANDINGS=["important","suggestion","deferred","fixed","dismissed","rejected"]}});export{formatReport,formatSummary,describeFailedGate,formatFinding,init_text};
