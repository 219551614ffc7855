import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{copilotTokens}from"./chunk-HMLST6KJ.mjs";import{ask}from"./chunk-JDCEXW2B.mjs";import{AT_CAPACITY}from"./chunk-3R5TLHWY.mjs";import{objectOf}from"./chunk-QHMSSA2F.mjs";import"./chunk-V6BW3Q6G.mjs";
import{BridgeError}from"./chunk-ANUYWTND.mjs";import{agentPrompt}from"./chunk-AX5PTZ3A.mjs";import"./chunk-VNWA767G.mjs";import"./chunk-Y6C7TG5Q.mjs";import"./chunk-NYXY25TG.mjs";
import"./chunk-E5R2L6AA.mjs";import{resetNote,saidFailure,unlessSilent}from"./chunk-J7QGLIUS.mjs";import"./chunk-HAG5CRDB.mjs";import"./chunk-J635I2ZA.mjs";import"./chunk-6KKQPGBO.mjs";
import"./chunk-3QY6Z6TI.mjs";import"./chunk-5335UOQV.mjs";import"./chunk-X2EHEDQY.mjs";import"./chunk-YA2TODZ2.mjs";import"./chunk-M5SIX5HU.mjs";import"./chunk-KERY7OPP.mjs";
import"./chunk-DAWQ4QCO.mjs";import"./chunk-XOHVSY2K.mjs";import"./chunk-2P5Q7TQI.mjs";import"./chunk-JXJZMHLW.mjs";import"./chunk-GWQS2NJ6.mjs";import"./chunk-XQQCE52N.mjs";
import"./chunk-EVQUXHTK.mjs";import"./chunk-3P32VPMQ.mjs";import"./chunk-YYS5SYR3.mjs";import"./chunk-AHSQVJ4U.mjs";import"./chunk-SIRZVQG6.mjs";import"./chunk-7GR6A6J2.mjs";
import"./chunk-PFWRUCQU.mjs";import"./chunk-PRSLLCXU.mjs";import"./chunk-V6PLO4MC.mjs";import"./chunk-CMPDJYAN.mjs";import"./chunk-5E2DPCE4.mjs";import"./chunk-COP3QTC6.mjs";
import"./chunk-HMCBMGEY.mjs";import"./chunk-AYJNZBQZ.mjs";import"./chunk-5RELBZ3O.mjs";import"./chunk-5IYZCUMI.mjs";import"./chunk-O57SZDNK.mjs";import"./chunk-BODWL7MP.mjs";
import"./chunk-A22DF44Z.mjs";import"./chunk-THM2V27G.mjs";import"./chunk-HFOGS5RN.mjs";import"./chunk-B3PZJJD7.mjs";import"./chunk-JRG6JZHI.mjs";import"./chunk-5PPDUWY3.mjs";
import"./chunk-HWXNKNPK.mjs";import"./chunk-2TBOTLXW.mjs";import"./chunk-NNXZXSJV.mjs";import"./chunk-N7KUIOYC.mjs";import"./chunk-7T2PG45T.mjs";import"./chunk-QNE3I4AD.mjs";
import"./chunk-BXJ6ABMX.mjs";import"./chunk-KLZAW3FQ.mjs";import"./chunk-L2CGNNKV.mjs";import"./chunk-OSXK5L6Y.mjs";import"./chunk-LVTJDVS7.mjs";import"./chunk-2J6S2KDT.mjs";
import"./chunk-LC7Q6AWN.mjs";import{seatNamed}from"./chunk-J7WIEP2H.mjs";import"./chunk-APRHZVNT.mjs";import"./chunk-7IWPHYO7.mjs";import"./chunk-6D6RXLUT.mjs";import"./chunk-M3K52SQY.mjs";
import"./chunk-O2RKNWIF.mjs";import"./chunk-4BF4FYJU.mjs";import{asClause,init_common,init_words}from"./chunk-INLI2K35.mjs";init_common();import{setTimeout as sleep}from"node:timers/promises";init_words();var CAPACITY_WAIT_MS=1e3;async function callSeat({review,job,agent,cwd,signal}){let{list=[]}=objectOf(await ask({kind:"catalogue"},signal).catch(()=>{})),isServed=list.some(({id,policy})=>id===job.model&&
policy?.state!=="disabled");if(list.length>0&&job.model!=="auto"&&!isServed)return{code:"no-model",unreachable:"it is not among the account's models",tokens:{input:0,output:0}};let args={name:job.seat,
description:`Review ${review.run.id}`,agent_type:`tribunal:${agent}`,prompt:await agentPrompt({review,job,agent,cwd}),model:job.model,reasoning_effort:seatNamed(review.run,job.seat).effort,mode:"sync"};
for(;;){let result=objectOf(await ask({kind:"task",args},signal)),{isStarted,resultType,textResultForLlm:text,usages=[]}=result,spent={servedModel:usages.at(-1)?.model,tokens:copilotTokens(usages)};if(signal.
aborted)return{unreachable:"its request was cut short"};if(typeof text!="string"||!resultType)throw new BridgeError("a result of an unknown shape");if(isStarted&&resultType==="success")return unlessSilent(
{...spent,text});if(isStarted)return{...spent,...await failureOf(text,signal)};if(AT_CAPACITY.test(text))await sleep(CAPACITY_WAIT_MS);else{if(text.includes(job.model))return{unreachable:text};throw new BridgeError(
text)}}}async function failureOf(message,signal){let failure=saidFailure(message);if(failure.code!=="quota")return failure;let{snapshots={}}=objectOf(await ask({kind:"limits"},signal).catch(()=>{})),[
emptiest]=Object.values(snapshots).sort((a,b)=>a.remainingPercentage-b.remainingPercentage),reset=resetNote(emptiest?.resetDateEpochMs);return{...failure,unreachable:`the quota is used up${reset} (${asClause(
message)})`}}export{callSeat};
