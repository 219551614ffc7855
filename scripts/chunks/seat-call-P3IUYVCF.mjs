import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{copilotTokens}from"./chunk-ZRTLYMZ7.mjs";import{ask}from"./chunk-UUL2KRWX.mjs";import{AT_CAPACITY}from"./chunk-MGVS2CTU.mjs";import{objectOf}from"./chunk-NLKYRI4O.mjs";import"./chunk-J724DWLM.mjs";
import{BridgeError}from"./chunk-MCOERTXD.mjs";import{agentPrompt}from"./chunk-UNZHXRY3.mjs";import"./chunk-UMGUCV7Q.mjs";import"./chunk-EIKCHLWM.mjs";import"./chunk-3WRFUQ75.mjs";
import"./chunk-IETDT4SQ.mjs";import{resetNote,saidFailure,unlessSilent}from"./chunk-VTDGBCUQ.mjs";import"./chunk-DTXXAIWW.mjs";import"./chunk-IYACMQNO.mjs";import"./chunk-QQH4UA6J.mjs";
import"./chunk-EEWWH7KC.mjs";import"./chunk-54A65FL3.mjs";import"./chunk-62FGFRVF.mjs";import"./chunk-ZM42HSYG.mjs";import"./chunk-BQ46Y6LV.mjs";import"./chunk-S34X52JA.mjs";
import"./chunk-PWLCLGGC.mjs";import"./chunk-7NJW6KRS.mjs";import"./chunk-DSAGVQD6.mjs";import"./chunk-HMVE4ZHN.mjs";import"./chunk-5ONA6ZYU.mjs";import"./chunk-GW4XTHRS.mjs";
import"./chunk-2JDIZP7H.mjs";import"./chunk-N7UNAT7D.mjs";import"./chunk-URQ2KIFK.mjs";import"./chunk-F4DOHT2N.mjs";import"./chunk-YOGZEDPN.mjs";import"./chunk-V7CRQSJW.mjs";
import"./chunk-LX6N6GAY.mjs";import"./chunk-PXS43ZK4.mjs";import"./chunk-S66FTIJS.mjs";import"./chunk-EUMLS7R7.mjs";import"./chunk-YHJUPMXS.mjs";import"./chunk-7ZYUUG6F.mjs";
import"./chunk-C4A7KJDE.mjs";import"./chunk-PJ256QZA.mjs";import"./chunk-WQRL3JFZ.mjs";import"./chunk-32NUDFHD.mjs";import"./chunk-NJYR276O.mjs";import"./chunk-A2NZZCCR.mjs";
import"./chunk-PZRZGEHW.mjs";import"./chunk-AVBYYOTI.mjs";import"./chunk-GW3Q4LAW.mjs";import"./chunk-TPLOHADU.mjs";import"./chunk-V6LMWSJC.mjs";import"./chunk-R4LGHJXY.mjs";
import"./chunk-HYGKE6JW.mjs";import"./chunk-ZXZVRZXJ.mjs";import"./chunk-UQERIQOQ.mjs";import"./chunk-QGPXSID6.mjs";import"./chunk-2YNI6TDW.mjs";import"./chunk-4RRJRLI4.mjs";
import"./chunk-QGPDSPYY.mjs";import"./chunk-ITDDSRCH.mjs";import"./chunk-22YMJIPO.mjs";import"./chunk-YZRFBSQO.mjs";import"./chunk-4XDDTZDB.mjs";import"./chunk-XQFGBFIF.mjs";
import"./chunk-46KRRJVH.mjs";import{seatNamed}from"./chunk-HOG5GYDS.mjs";import"./chunk-7ROPK4GT.mjs";import"./chunk-RPYNGDXS.mjs";import"./chunk-3UDBCYJ3.mjs";import"./chunk-JXWCPF7A.mjs";
import"./chunk-JOQ3LYEX.mjs";import"./chunk-PBIFG33L.mjs";import{asClause,init_common,init_words}from"./chunk-WIIVSZOI.mjs";init_common();import{setTimeout as sleep}from"node:timers/promises";init_words();var CAPACITY_WAIT_MS=1e3;async function callSeat({review,job,agent,cwd,signal}){let{list=[]}=objectOf(await ask({kind:"catalogue"},signal).catch(()=>{})),isServed=list.some(({id,policy})=>id===job.model&&
policy?.state!=="disabled");if(list.length>0&&job.model!=="auto"&&!isServed)return{code:"no-model",unreachable:"it is not among the account's models",tokens:{input:0,output:0}};let args={name:job.seat,
description:`Review ${review.run.id}`,agent_type:`tribunal:${agent}`,prompt:await agentPrompt({review,job,agent,cwd}),model:job.model,reasoning_effort:seatNamed(review.run,job.seat).effort,mode:"sync"};
for(;;){let result=objectOf(await ask({kind:"task",args},signal)),{isStarted,resultType,textResultForLlm:text,usages=[]}=result,spent={servedModel:usages.at(-1)?.model,tokens:copilotTokens(usages)};if(signal.
aborted)return{unreachable:"its request was cut short"};if(typeof text!="string"||!resultType)throw new BridgeError("a result of an unknown shape");if(isStarted&&resultType==="success")return unlessSilent(
{...spent,text});if(isStarted)return{...spent,...await failureOf(text,signal)};if(AT_CAPACITY.test(text))await sleep(CAPACITY_WAIT_MS);else{if(text.includes(job.model))return{unreachable:text};throw new BridgeError(
text)}}}async function failureOf(message,signal){let failure=saidFailure(message);if(failure.code!=="quota")return failure;let{snapshots={}}=objectOf(await ask({kind:"limits"},signal).catch(()=>{})),[
emptiest]=Object.values(snapshots).sort((a,b)=>a.remainingPercentage-b.remainingPercentage),reset=resetNote(emptiest?.resetDateEpochMs);return{...failure,unreachable:`the quota is used up${reset} (${asClause(
message)})`}}export{callSeat};
