import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{isBlocker}from"./chunk-MMWVSS5U.mjs";function openLoop(baseline){return{baseline,judged:[],reworking:!1,open:[],failedGates:[],flags:[]}}function onStop(loop,rules,stop){let isUnderWay=loop.judged.length>0;if(stop.tree===loop.baseline)return{
kind:"end",reason:"reverted"};if(rules.auto==="off"&&!stop.handedOver&&!isUnderWay)return{kind:"end",reason:"off"};if(stop.tree===loop.judged.at(-1))return loop.reworking?loop.open.some(({dispute})=>dispute!==
void 0)?{kind:"review"}:{kind:"end",reason:"unchanged"}:{kind:"wait"};if(loop.judged.includes(stop.tree))return{kind:"end",reason:"repeated"};if(isUnderWay||stop.handedOver)return{kind:"review"};let{files,
lines}=stop.code;return files===0?{kind:"wait"}:stop.planned?{kind:"review"}:rules.auto==="plans"?{kind:"wait"}:lines>=rules.minLines?{kind:"review"}:{kind:"wait",lines}}function afterRound(loop,rules,round){
let{report}=round,isLast=loop.judged.length+1>=rules.rounds,reworking=report.verdict==="rework"||report.verdict==="gates-failed",isOpen=finding=>isBlocker(finding)||report.triage==="fallback"&&finding.
decision==="accepted"&&finding.raisedAs==="blocking",updated={baseline:loop.baseline,judged:[...loop.judged,report.tree],reviewed:round.fullyRead?report.tree:loop.reviewed,reworking:reworking&&!isLast,
open:report.verdict==="gates-failed"?loop.open:report.findings.filter(isOpen),failedGates:report.gates.filter(({status})=>status==="failed").map(({name})=>name),flags:[...new Set([...loop.flags,...round.
flags])]};return(report.verdict==="pass"||report.verdict==="empty")&&!report.stale?{loop:updated,end:"passed"}:{loop:updated,end:isLast?"rounds":void 0}}function withDisputes(loop,message){let reasons=new Map(
[...message.matchAll(/^[ \t>*_`-]{0,8}Dispute:? (F\d+)[*_`]{0,3}[ \t]?[:–—-][*_` \t]{0,4}(\S.*)$/gim)].map(([,id,reason])=>[id?.toUpperCase(),reason?.slice(0,2e3)]));return{...loop,open:loop.open.
map(blocker=>({...blocker,dispute:reasons.get(blocker.id)??blocker.dispute}))}}export{openLoop,onStop,afterRound,withDisputes};
