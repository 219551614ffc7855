import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{copilotTokens}from"./chunk-WUHLGP4B.mjs";import{ask}from"./chunk-WK7FSUPS.mjs";import{AT_CAPACITY}from"./chunk-UKD56GQX.mjs";import{objectOf}from"./chunk-T2RFZ6U2.mjs";import"./chunk-I4QP3FZ2.mjs";
import{BridgeError}from"./chunk-QS5D5JEI.mjs";import{agentPrompt}from"./chunk-WNLPK42F.mjs";import"./chunk-CBPZPCLR.mjs";import"./chunk-DHQWOZHW.mjs";import"./chunk-AWUFAPEZ.mjs";
import"./chunk-TJFISEP7.mjs";import{resetNote,saidFailure,unlessSilent}from"./chunk-YIKITHXP.mjs";import"./chunk-EHHRGZCR.mjs";import"./chunk-LU4VCVUA.mjs";import"./chunk-3KEJI5LZ.mjs";
import"./chunk-OYMIXBTT.mjs";import"./chunk-MHYSYJVZ.mjs";import"./chunk-G37XAMKO.mjs";import"./chunk-QZSEBZPH.mjs";import"./chunk-LCBD2NVY.mjs";import"./chunk-IJ3VPW3V.mjs";
import"./chunk-BOSRJ7BO.mjs";import"./chunk-Y3XOIXWB.mjs";import"./chunk-WJ4OHDGU.mjs";import"./chunk-BUW6M242.mjs";import"./chunk-KIAKD4LL.mjs";import"./chunk-AVDFCX3B.mjs";
import"./chunk-HDBWR4H3.mjs";import"./chunk-X52RH3KM.mjs";import"./chunk-GXXECU5L.mjs";import"./chunk-GUXKHQND.mjs";import"./chunk-CFJSNZU4.mjs";import"./chunk-6RJC6PGS.mjs";
import"./chunk-O47ERQ37.mjs";import"./chunk-UMXJ4KF5.mjs";import"./chunk-IMFARCN3.mjs";import"./chunk-KLN2ZCP6.mjs";import"./chunk-YWWNK7MH.mjs";import"./chunk-LGQ54RWV.mjs";
import"./chunk-PRCZJDUH.mjs";import"./chunk-5O3KKUSI.mjs";import"./chunk-IXTZJFWX.mjs";import"./chunk-3USAYZ3H.mjs";import"./chunk-34TO4I3K.mjs";import"./chunk-IELMKEDN.mjs";
import"./chunk-MANECLM7.mjs";import"./chunk-26DR5FDH.mjs";import"./chunk-GSN545FO.mjs";import"./chunk-4AVNF6GT.mjs";import"./chunk-A62D6ZST.mjs";import"./chunk-CX34ILDF.mjs";
import"./chunk-6HKR2KLI.mjs";import"./chunk-IP3BSSII.mjs";import"./chunk-Q2PLDVCA.mjs";import"./chunk-GSBFTF64.mjs";import"./chunk-ONFNGP33.mjs";import"./chunk-K5LIJ3WH.mjs";
import"./chunk-DZHQP5P5.mjs";import"./chunk-FGSKCUNI.mjs";import"./chunk-LIMQOUGQ.mjs";import"./chunk-6R3HEQFL.mjs";import"./chunk-REIGWOPP.mjs";import"./chunk-NWNA45NJ.mjs";
import"./chunk-KWLMPO6N.mjs";import{seatNamed}from"./chunk-4FV2ASAR.mjs";import"./chunk-WHBP3KRB.mjs";import"./chunk-TFKR5ZQX.mjs";import"./chunk-MUWMFD74.mjs";import"./chunk-O5C3BTGE.mjs";
import"./chunk-ULQCHJ4U.mjs";import"./chunk-JHASWBYH.mjs";import{asClause,init_common,init_words}from"./chunk-YUJW3JYF.mjs";init_common();import{setTimeout as sleep}from"node:timers/promises";init_words();var CAPACITY_WAIT_MS=1e3;async function callSeat({review,job,agent,cwd,signal}){let{list=[]}=objectOf(await ask({kind:"catalogue"},signal).catch(()=>{})),isServed=list.some(({id,policy})=>id===job.model&&
policy?.state!=="disabled");if(list.length>0&&job.model!=="auto"&&!isServed)return{code:"no-model",unreachable:"it is not among the account's models",tokens:{input:0,output:0}};let args={name:job.seat,
description:`Review ${review.run.id}`,agent_type:`tribunal:${agent}`,prompt:await agentPrompt({review,job,agent,cwd}),model:job.model,reasoning_effort:seatNamed(review.run,job.seat).effort,mode:"sync"};
for(;;){let result=objectOf(await ask({kind:"task",args},signal)),{isStarted,resultType,textResultForLlm:text,usages=[]}=result,spent={servedModel:usages.at(-1)?.model,tokens:copilotTokens(usages)};if(signal.
aborted)return{unreachable:"its request was cut short"};if(typeof text!="string"||!resultType)throw new BridgeError("a result of an unknown shape");if(isStarted&&resultType==="success")return unlessSilent(
{...spent,text});if(isStarted)return{...spent,...await failureOf(text,signal)};if(AT_CAPACITY.test(text))await sleep(CAPACITY_WAIT_MS);else{if(text.includes(job.model))return{unreachable:text};throw new BridgeError(
text)}}}async function failureOf(message,signal){let failure=saidFailure(message);if(failure.code!=="quota")return failure;let{snapshots={}}=objectOf(await ask({kind:"limits"},signal).catch(()=>{})),[
emptiest]=Object.values(snapshots).sort((a,b)=>a.remainingPercentage-b.remainingPercentage),reset=resetNote(emptiest?.resetDateEpochMs);return{...failure,unreachable:`the quota is used up${reset} (${asClause(
message)})`}}export{callSeat};
