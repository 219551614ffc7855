import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{advance,agentJobs,replyAtStop}from"./chunk-LX5ZJ6DC.mjs";import{WAIT_ORDER}from"./chunk-QEC54O2E.mjs";import"./chunk-Y2VTV6G4.mjs";import{codeDirOf,resumeReview}from"./chunk-WQJ4UIZ2.mjs";
import{deliver,dueJobs,promptFor,readRun,retryNote,seatNamed}from"./chunk-VUDWCUVQ.mjs";import"./chunk-7JB3GK4J.mjs";import"./chunk-I2YGD3HP.mjs";import"./chunk-AXFZDTMK.mjs";import"./chunk-X6INSCFH.mjs";
import"./chunk-QCVZN77A.mjs";import"./chunk-RY6LZW56.mjs";import"./chunk-EZ3AJ4J3.mjs";import"./chunk-QJOXJIFA.mjs";import"./chunk-2KJSDFC5.mjs";import"./chunk-PYVZ445I.mjs";
import"./chunk-6QLC7NF2.mjs";import"./chunk-HRJZPV5E.mjs";import"./chunk-FMLKH55I.mjs";import"./chunk-ZLWXHFS7.mjs";import"./chunk-3EBHXJEY.mjs";import"./chunk-J6U7V34I.mjs";
import"./chunk-7XBMWVZH.mjs";import"./chunk-UIKJCKOG.mjs";import"./chunk-5VXCB6MF.mjs";import"./chunk-DKJNBXZN.mjs";import"./chunk-QBIOWY5R.mjs";import"./chunk-3LZXD4BM.mjs";
import"./chunk-EAOG3OLI.mjs";import"./chunk-LR2AJIQW.mjs";import"./chunk-JP3DA2UZ.mjs";import"./chunk-LKHFQRFI.mjs";import"./chunk-LHNJ3EKI.mjs";import"./chunk-KN473K54.mjs";
import"./chunk-PVIRNDFP.mjs";import"./chunk-SGG3VHQM.mjs";import"./chunk-PNP5XBAU.mjs";import"./chunk-P3J5YSXM.mjs";import"./chunk-O4G2YDFE.mjs";import"./chunk-RRU5NOE4.mjs";
import"./chunk-PEMOKYHY.mjs";import"./chunk-UTIN7FOU.mjs";import{readSession,updateActive}from"./chunk-WWMNPHGJ.mjs";import"./chunk-ZGHLWZBE.mjs";import"./chunk-T7TXVLEP.mjs";
import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";import"./chunk-XFXLQY3L.mjs";import{OUR_VOICE}from"./chunk-P74ARZIS.mjs";import"./chunk-SP44XY4W.mjs";import"./chunk-BDPWYNMV.mjs";
import"./chunk-M6DAQDGJ.mjs";import"./chunk-IYXKJYHY.mjs";import"./chunk-7V35S2PJ.mjs";import"./chunk-UYNVTLBZ.mjs";import"./chunk-BIISKV35.mjs";import"./chunk-RDA276LP.mjs";
import"./chunk-VHUK5FIR.mjs";import"./chunk-ACM62VXO.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";var MAX_STALLS=3;async function onCallEvent(hook,event){let{active}=readSession(hook);if(event.kind==="call")return onCall(hook,active,event.agent);if(!active)return;if(event.kind==="answer")return onAnswer(
hook,active,event);if(event.kind==="returned")return onReturn(hook,active,event.calls);let flight=await updateActive(hook,active.run,({flights})=>{let flying=flights[event.agent];if(!(event.kind==="st\
arted"&&flying?.agentId))return flying&&Object.assign(flying,event.kind==="started"?{agentId:event.agentId}:{background:!0})});if(!(!flight||event.kind!=="started"||hook.translator.promptsAt!=="start"))
return{kind:"brief",prompt:await agentPrompt(hook,await resumeReview(hook.repo,active.run),event.agent,flight.job)}}async function agentPrompt({cwd},review,agent,job){let codeDir=codeDirOf(review),prompt=await promptFor(
review,job,codeDir===cwd?void 0:codeDir);return agent===job.seat?prompt:`${seatNamed(review.run,job.seat).instructions}

${prompt}`}async function onCall(hook,active,agent){let deny=why=>({kind:"deny",reason:`${OUR_VOICE} tribunal:${agent} was not called: ${why}`});if(!active||active.gatingPid)return deny("no review has\
 passed its gates. The user starts one with /tribunal:review.");let review=await resumeReview(hook.repo,active.run),job=agentJobs(hook,review).get(agent),isTaken=await updateActive(hook,active.run,({flights})=>(job&&
!flights[agent]&&(flights[agent]={job,startedAt:Date.now()}),job!==void 0&&flights[agent]?.job===job));return!job||!isTaken?deny("it is not due. Call only the agents of the latest Dispatch line, once \
each."):{kind:"launch",prompt:hook.translator.promptsAt==="call"?await agentPrompt(hook,review,agent,job):void 0,model:job.model,effort:seatNamed(review.run,job.seat).effort}}async function onAnswer(hook,active,event){
let flight=active.flights[event.agent],isExpected=flight?.agentId?flight.agentId===event.agentId:hook.translator.promptsAt==="call";if(!flight||!isExpected)return;let review=await resumeReview(hook.repo,
active.run),reply=await event.reply();await deliver(review,flight.job,lessSpent(reply,flight),Date.now()-flight.startedAt);let{seat,part,attempt}=flight.job,retry=dueJobs(review.run).find(job=>job.seat===
seat&&job.part===part&&job.attempt===attempt+1&&job.errors);return await updateActive(hook,active.run,latest=>{latest.stalls=0;let flying=latest.flights[event.agent];flying&&retry?Object.assign(flying,
{job:retry,startedAt:Date.now(),spent:reply.tokens}):flying&&(flying.answered=!0)}),retry?.errors&&{kind:"retry",reason:retryNote(retry.errors)}}function lessSpent(reply,{spent={}}){let less=key=>reply.
tokens?.[key]&&Math.max(reply.tokens[key]-(spent[key]??0),0);return{...reply,tokens:{input:less("input"),output:less("output")}}}async function onReturn(hook,active,calls){let landed=Object.entries(active.
flights).flatMap(([name,flight])=>{let isMine=({agent,agentId})=>agentId&&flight.agentId?agentId===flight.agentId:agent===name,call=calls.find(isMine);return call?[{...call,name,flight}]:[]});if(landed.
length===0)return;let review=await resumeReview(hook.repo,active.run);for(let{flight,error,refused}of landed)(!refused||active.stalls>=2*MAX_STALLS)&&await failFlight(review,flight,error);let turn=await updateActive(
hook,active.run,latest=>{for(let{name}of landed)delete latest.flights[name];return landed.some(({refused})=>refused)&&latest.stalls++,Object.keys(latest.flights).length===0})?await advance(hook,{...review,
run:readRun(hook.repo,active.run)}):void 0;return turn&&turn.kind!=="wait"?{kind:"tell",agent:turn.agent,user:turn.user}:{kind:"tell",agent:WAIT_ORDER}}function failFlight(review,{job,startedAt},error="\
it ended without an answer"){return deliver(review,job,{unreachable:error},Date.now()-startedAt)}async function onStopInMidRun(hook,active){let review=await resumeReview(hook.repo,active.run);for(let flight of Object.
values(active.flights))await failFlight(review,flight);if((await updateActive(hook,active.run,latest=>(latest.flights={},++latest.stalls))??0)>=MAX_STALLS)for(let jobs=agentJobs(hook,review);jobs.size>
0;jobs=agentJobs(hook,review))for(let job of jobs.values())await deliver(review,job,{unreachable:"the main agent did not call it"});return replyAtStop(await advance(hook,review))}export{onCallEvent,onStopInMidRun};
