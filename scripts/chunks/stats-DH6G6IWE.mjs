import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{asJson,print,warn}from"./chunk-Q3T3QWYH.mjs";import{TRIAGE}from"./chunk-QBIOWY5R.mjs";import{storedReports}from"./chunk-SGG3VHQM.mjs";import"./chunk-T7TXVLEP.mjs";import"./chunk-QWKKXCT6.mjs";
import"./chunk-2VBU4KPR.mjs";import"./chunk-SP44XY4W.mjs";import{seconds,thousands}from"./chunk-M6DAQDGJ.mjs";import{hang,terminalStyle}from"./chunk-IYXKJYHY.mjs";import{oneLine}from"./chunk-7V35S2PJ.mjs";
import"./chunk-UYNVTLBZ.mjs";import"./chunk-BIISKV35.mjs";import"./chunk-RDA276LP.mjs";import"./chunk-VHUK5FIR.mjs";import"./chunk-ACM62VXO.mjs";import{count,listed}from"./chunk-UQZGRBAL.mjs";
import"./chunk-WGBFGCAW.mjs";var BAR_WIDTH=20,ENOUGH_CHANGES=20;function formatScorecard({runs,since,seats},style){if(seats.length===0)return"No seat has been called in this worktree yet. Run `tribunal review` first.";let most=amountOf=>Math.
max(1,...seats.map(amountOf)),scale={findings:most(({raised})=>raised),tokens:most(({tokens})=>tokens??0),durationMs:most(({durationMs})=>durationMs)};return[style.bold(`${count(runs,"run")} since ${since?.
slice(0,10)}`),...seats.map(score=>seatLines(score,scale,style).join(`
`))].join(`

`)}function seatLines(score,scale,style){let{name,model,runs,failed,raised,accepted,rejected,alone,tokens,durationMs}=score,row=(label,share,text,paint=bar=>bar)=>{let filled=Math.ceil(share*BAR_WIDTH);
return`  ${label.padEnd(9)}${paint("\u2588".repeat(filled))}${style.dim("\xB7".repeat(BAR_WIDTH-filled))}  ${text}`},served=score.servedModels.filter(other=>other!==model),models=oneLine(served.length>
0?`${model} \u2192 ${listed(served,3)}`:model),heading=`${style.bold(name)}  ${models}  ${style.dim(count(runs,"run")+note({failed}))}`,cost=[row("tokens",(tokens??0)/scale.tokens,tokens===null?"not r\
eported":thousands(tokens)),row("time",durationMs/scale.durationMs,`${duration(durationMs)} (${duration(durationMs/runs)} a run)`)];if(name===TRIAGE)return[heading,...cost];let{deferred,dismissed,untriaged,
blocking}=score;return[heading,row("raised",raised/scale.findings,raised+note({deferred,dismissed,untriaged})),row("accepted",accepted/scale.findings,accepted+note({blocking}),style.green),row("reject\
ed",rejected/scale.findings,String(rejected),style.red),row("alone",alone/scale.findings,alone+note({blocking:score.aloneBlocking}),style.green),...cost,hang("  ",2,worth(score),style)]}function worth({
alone,compared,tokens,durationMs}){if(alone>0){let price=tokens===null?"":`${thousands(Math.round(tokens/alone))} tokens and `;return`Without it, ${count(alone,"accepted finding")} would have been mis\
sed, at ${price}${duration(durationMs/alone)} each.`}if(compared===0)return"It has shared no triaged change with another reviewer, so there is nothing to compare.";let advice=compared<ENOUGH_CHANGES?"\
That is too few to judge by.":"Try it with another model.";return`In ${count(compared,"change")} it found nothing that the others missed. ${advice}`}function note(amounts){let parts=Object.entries(amounts).
flatMap(([word,amount])=>amount>0?`${amount} ${word}`:[]);return parts.length>0?` (${parts.join(", ")})`:""}function duration(durationMs){return durationMs<12e4?seconds(durationMs):`${Math.round(durationMs/
6e4)} min`}var NO_FINDINGS={raised:0,accepted:0,blocking:0,deferred:0,rejected:0,dismissed:0,untriaged:0,alone:0,aloneBlocking:0};function buildScorecard(reports){let scores=new Map,readings=new Map;for(let report of reports)
for(let seat of report.seats){let key=`${seat.name} ${seat.model}`,reading=JSON.stringify([key,report.tree,report.paths]),earlier=readings.get(reading)?.report;if(seat.calls===0&&!earlier)continue;let score=scores.
get(key)??blankScore(seat);scores.set(key,score),seat.calls>0&&addCost(score,seat);let losesDecisions=earlier&&report.triage==="fallback"&&earlier.triage!=="fallback";seat.status==="answered"&&seat.name!==
TRIAGE&&!losesDecisions&&readings.set(reading,{score,report})}for(let{score,report}of readings.values())addFindings(score,report);let seats=[...scores.values()].sort((a,b)=>+(a.name===TRIAGE)-+(b.name===
TRIAGE)||b.alone-a.alone||b.accepted-a.accepted);return{runs:reports.length,since:reports[0]?.startedAt??null,seats}}function blankScore({name,model}){return{name,model,servedModels:[],runs:0,failed:0,
compared:0,...NO_FINDINGS,tokens:null,durationMs:0}}function addCost(score,{status,servedModel,tokens:{input,output},durationMs}){score.runs++,status==="failed"&&score.failed++,servedModel!==null&&!score.
servedModels.includes(servedModel)&&score.servedModels.push(servedModel),(input??output)!==void 0&&(score.tokens=(score.tokens??0)+(input??0)+(output??0)),score.durationMs+=durationMs}function addFindings(score,{
seats,findings,triage}){let hasPeer=seats.some(({name,status})=>name!==score.name&&name!==TRIAGE&&status==="answered");hasPeer&&triage!=="fallback"&&score.compared++;let isOwn=finding=>finding.origin===
"reviewer"&&finding.seats.includes(score.name);for(let finding of findings.filter(isOwn)){let decision=triage==="fallback"&&finding.decision==="accepted"?"untriaged":finding.decision;if(score.raised++,
score[decision]++,decision!=="accepted")continue;let blocking=+(finding.severity==="blocking");score.blocking+=blocking,!(!hasPeer||finding.seats.length>1)&&(score.alone++,score.aloneBlocking+=blocking)}}function stats(repo,{json}){let warnings=[],scorecard=buildScorecard([...storedReports(repo,message=>warnings.push(message))].reverse());warnings.forEach(warn),print(json?asJson({version:1,...scorecard,
warnings}):formatScorecard(scorecard,terminalStyle(process.stdout)))}export{stats};
