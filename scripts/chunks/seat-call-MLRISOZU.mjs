import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{copilotTokens}from"./chunk-QANILOV7.mjs";import{ask}from"./chunk-YDI6V6OB.mjs";import{AT_CAPACITY}from"./chunk-MTBS2QNW.mjs";import{objectOf}from"./chunk-O3453DVT.mjs";import"./chunk-QWLGB4SP.mjs";
import{BridgeError}from"./chunk-S4JNEBIZ.mjs";import{agentPrompt}from"./chunk-5P76TH3T.mjs";import"./chunk-2AJSMV6H.mjs";import"./chunk-77RFUPVL.mjs";import"./chunk-2GRCEXVH.mjs";
import"./chunk-CXFD6VJ5.mjs";import{resetNote,saidFailure,unlessSilent}from"./chunk-3YOFGVHX.mjs";import"./chunk-LJDZKMR6.mjs";import"./chunk-IJ2QSNE4.mjs";import"./chunk-H7NTJKA5.mjs";
import"./chunk-ULKOE7GF.mjs";import"./chunk-CBEBYB62.mjs";import"./chunk-3SRBKNJA.mjs";import"./chunk-524D2YVJ.mjs";import"./chunk-JB34RKWL.mjs";import"./chunk-CSWUEM2P.mjs";
import"./chunk-Z4RRRR2R.mjs";import"./chunk-IMI4CQRF.mjs";import"./chunk-35LPTTRO.mjs";import"./chunk-UAHZISNP.mjs";import"./chunk-5VWCFPCI.mjs";import"./chunk-GT4JR2MJ.mjs";
import"./chunk-TCRVPFBI.mjs";import"./chunk-JKTKSDMV.mjs";import"./chunk-UC2EOVU7.mjs";import"./chunk-QG7J247R.mjs";import"./chunk-D6RKB57I.mjs";import"./chunk-ZJ6TVES6.mjs";
import"./chunk-MXTCWNH4.mjs";import"./chunk-MK5KMT45.mjs";import"./chunk-JZNRA7EY.mjs";import"./chunk-M4YY3CXI.mjs";import"./chunk-I2AXNDBF.mjs";import"./chunk-2JDIMK7R.mjs";
import"./chunk-XJ53YV75.mjs";import"./chunk-LPJQ4PRV.mjs";import"./chunk-CSKQMMVV.mjs";import"./chunk-7CVCMC6E.mjs";import"./chunk-ZQVBX4KA.mjs";import"./chunk-R3YX4ESE.mjs";
import"./chunk-MFJXWOWC.mjs";import"./chunk-TY57RKRE.mjs";import"./chunk-RKC6JXS3.mjs";import"./chunk-ILF5MPS5.mjs";import"./chunk-5NDAWKQZ.mjs";import"./chunk-HAIEZODA.mjs";
import"./chunk-MXGK6OXZ.mjs";import"./chunk-LGIHSOV7.mjs";import"./chunk-EB65ZIDF.mjs";import"./chunk-SK7GEHBU.mjs";import"./chunk-6QODB44M.mjs";import"./chunk-34XZ2PLF.mjs";
import"./chunk-FVEZR67Q.mjs";import"./chunk-4QTCE3GL.mjs";import"./chunk-5WNOIQXC.mjs";import"./chunk-STUC2XZC.mjs";import"./chunk-Z6BIRLWK.mjs";import"./chunk-L4UBX3R3.mjs";
import"./chunk-YVHLB2XH.mjs";import{seatNamed}from"./chunk-5ZA6EDZU.mjs";import"./chunk-MSURYDEP.mjs";import"./chunk-I46IK32L.mjs";import"./chunk-2ENJVG6K.mjs";import"./chunk-AJNLYOEB.mjs";
import"./chunk-SEPKNWGX.mjs";import"./chunk-NWGYFDEL.mjs";import{asClause,init_common,init_words}from"./chunk-CSTESHXX.mjs";init_common();import{setTimeout as sleep}from"node:timers/promises";init_words();var CAPACITY_WAIT_MS=1e3;async function callSeat({review,job,agent,cwd,signal}){let{list=[]}=objectOf(await ask({kind:"catalogue"},signal).catch(()=>{})),isServed=list.some(({id,policy})=>id===job.model&&
policy?.state!=="disabled");if(list.length>0&&job.model!=="auto"&&!isServed)return{code:"no-model",unreachable:"it is not among the account's models",tokens:{input:0,output:0}};let args={name:job.seat,
description:`Review ${review.run.id}`,agent_type:`tribunal:${agent}`,prompt:await agentPrompt({review,job,agent,cwd}),model:job.model,reasoning_effort:seatNamed(review.run,job.seat).effort,mode:"sync"};
for(;;){let result=objectOf(await ask({kind:"task",args},signal)),{isStarted,resultType,textResultForLlm:text,usages=[]}=result,spent={servedModel:usages.at(-1)?.model,tokens:copilotTokens(usages)};if(signal.
aborted)return{unreachable:"its request was cut short"};if(typeof text!="string"||!resultType)throw new BridgeError("a result of an unknown shape");if(isStarted&&resultType==="success")return unlessSilent(
{...spent,text});if(isStarted)return{...spent,...await failureOf(text,signal)};if(AT_CAPACITY.test(text))await sleep(CAPACITY_WAIT_MS);else{if(text.includes(job.model))return{unreachable:text};throw new BridgeError(
text)}}}async function failureOf(message,signal){let failure=saidFailure(message);if(failure.code!=="quota")return failure;let{snapshots={}}=objectOf(await ask({kind:"limits"},signal).catch(()=>{})),[
emptiest]=Object.values(snapshots).sort((a,b)=>a.remainingPercentage-b.remainingPercentage),reset=resetNote(emptiest?.resetDateEpochMs);return{...failure,unreachable:`the quota is used up${reset} (${asClause(
message)})`}}export{callSeat};
