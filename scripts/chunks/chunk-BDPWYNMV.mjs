import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{headline,placeNote,seconds,standing,thousands}from"./chunk-M6DAQDGJ.mjs";import{UNSTYLED,hang,table}from"./chunk-IYXKJYHY.mjs";import{oneLine,quoted}from"./chunk-7V35S2PJ.mjs";import{
isBlocker,placeOf}from"./chunk-UYNVTLBZ.mjs";import{failedGates,isClear}from"./chunk-BIISKV35.mjs";import{count,gateLabel,listed,shorten}from"./chunk-UQZGRBAL.mjs";var STANDINGS=["important","suggestion","deferred","dismissed","rejected"];function formatReport(report,style=UNSTYLED){let{verdict,findings,gates}=report,colour=isClear(verdict)?style.green:verdict===
"incomplete"?style.yellow:style.red,limit=report.paths.length>0?`, limited to ${listed(report.paths)}`:"",others=findings.filter(finding=>!isBlocker(finding)).sort((a,b)=>STANDINGS.indexOf(standing(a))-
STANDINGS.indexOf(standing(b)));return[[`${style.bold(colour(verdict.toUpperCase()))}  ${style.bold(oneLine(headline(report)))}`,style.dim(hang("",0,oneLine(`Change: ${report.baseReason}${limit} (base\
 ${report.base.slice(0,8)}, round ${report.round})`),style)),...[...report.shortfalls,...report.warnings].map(warning=>hang(style.yellow("! "),2,oneLine(warning),style))],...failedGates(gates).map(gate=>[
hang("",0,describeFailedGate(gate),style),quoted(gate.output??"","  ")]),...findings.filter(isBlocker).map(blocker=>blockerLines(blocker,style)),others.length>0?[style.bold("Not blocking"),...others.flatMap(
finding=>briefLines(finding,style))]:[],footerLines(report,style)].flatMap(lines=>lines.length>0?[lines.join(`
`)]:[]).join(`

`)}function formatSummary(report){let noted=report.findings.filter(finding=>!isBlocker(finding)&&finding.decision!=="rejected"&&finding.decision!=="dismissed");return[`Tribunal, round ${report.round}:\
 ${report.verdict.toUpperCase()}, ${oneLine(headline(report))}`,...report.findings.filter(isBlocker).slice(0,10).map(blocker=>`  ${blocker.id} ${oneLine(`${placeOf(blocker)} ${shorten(blocker.title,200)}`)}`),
...[...report.shortfalls,...report.warnings].slice(0,12).map(warning=>`! ${oneLine(warning)}`),...noted.length>0?[`${count(noted.length,"finding")} not blocking: /tribunal:show`]:[]].join(`
`)}function describeFailedGate(gate){return oneLine(`The ${gateLabel(gate,gate.reason)} failed, so no reviewer was called.${gate.log?` Full output: ${gate.log}`:""}`)}function blockerLines(blocker,style){
let field=(name,text)=>text?[hang(`    ${style.dim(name.padEnd(9))}`,13,oneLine(text),style)]:[],code=(blocker.code??blocker.quote).split(`
`).slice(0,8).map(line=>shorten(line,300)),indent=Math.min(...code.filter(line=>line.trim()).map(line=>line.search(/\S/)));return[hang(`${style.bold(style.red(blocker.id.padEnd(3)))} `,4,oneLine(blocker.
title),style),`    ${style.bold(oneLine(placeOf(blocker))+placeNote(blocker))}`,quoted(code.map(line=>line.slice(indent)).join(`
`),"    "),...field("Failure",blocker.scenario),...field("Fix",blocker.fix),...field("Triage",blocker.reason),...field("Found by",blocker.seats.join(", "))]}function briefLines(finding,style){let lead=`${finding.
id.padEnd(3)} ${standing(finding).padEnd(10)} `,title=hang(finding.decision==="accepted"?style.yellow(lead):style.dim(lead),15,`${oneLine(placeOf(finding))}${placeNote(finding)} ${oneLine(shorten(finding.
title,300))}`,style),detail=finding.decision==="accepted"?finding.scenario:finding.reason;return[title,style.dim(hang(" ".repeat(15),15,oneLine(shorten(detail,300)),style))]}function seatRow({name,status,
model,servedModel,tokens,durationMs,calls}){let served=status==="failed"||servedModel===model?model:`${model} \u2192 ${servedModel??"unverified"}`,spent=tokens.input===void 0?"":`, ${thousands(tokens.
input+(tokens.output??0))} tokens`;return[name,oneLine(served),status==="failed"?"failed":calls===0?"answered before":`${seconds(durationMs)}${spent}`]}function footerLines({gates,seats,files,run,durationMs},style){
let row=(name,text)=>text?[hang(style.dim(name.padEnd(9)),9,oneLine(text),style)]:[],skipped=files.filter(({status})=>status==="skipped").map(({path,reason})=>`${path} (${reason})`);return[...row("Gat\
es",gates.map(({name,dir,status})=>`${name}${dir?` in ${dir}`:""} ${status}`).join(", ")),...table(seats.map(seatRow),"").map((line,index)=>style.dim((index===0?"Panel":"").padEnd(9))+line),...row("Sk\
ipped",listed(skipped,12)),...row("Run",`${run}, ${seconds(durationMs)}`)]}export{formatReport,formatSummary,describeFailedGate};
