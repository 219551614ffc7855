import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{newTask}from"./chunk-7HTZ7A2U.mjs";import{advance,replyAtStop}from"./chunk-YA2F4BKX.mjs";import"./chunk-IGHQQIDA.mjs";import"./chunk-GJXKDGLP.mjs";import"./chunk-SRHYX3U6.mjs";
import{formatScope}from"./chunk-QYQJVSV6.mjs";import{parkReview}from"./chunk-3IIUTJIF.mjs";import{newRunId,startReview}from"./chunk-5EH2HW5R.mjs";import"./chunk-7KUYK35R.mjs";import"./chunk-QWO5QCAW.mjs";
import"./chunk-QM2JN2LB.mjs";import"./chunk-KBGWCTZC.mjs";import"./chunk-FDHZFRPJ.mjs";import"./chunk-2KJSDFC5.mjs";import"./chunk-OM3D3N66.mjs";import"./chunk-K55HDVAA.mjs";
import"./chunk-HICXTVW4.mjs";import"./chunk-ZLWXHFS7.mjs";import"./chunk-ETDKF7UY.mjs";import"./chunk-H2X4VYBY.mjs";import"./chunk-J2D4YSJ4.mjs";import{loadConfig}from"./chunk-26V3BWLF.mjs";
import"./chunk-DKJNBXZN.mjs";import"./chunk-QBIOWY5R.mjs";import"./chunk-3LZXD4BM.mjs";import"./chunk-UOQC7V2R.mjs";import"./chunk-QJOXJIFA.mjs";import"./chunk-LR2AJIQW.mjs";
import"./chunk-LKHFQRFI.mjs";import"./chunk-SA2NGMNX.mjs";import"./chunk-UQOEYCS7.mjs";import"./chunk-5Y2WZRDI.mjs";import"./chunk-6QLC7NF2.mjs";import"./chunk-LHNJ3EKI.mjs";
import"./chunk-PNP5XBAU.mjs";import"./chunk-UNM2XNF7.mjs";import"./chunk-DQUQHROI.mjs";import"./chunk-O4G2YDFE.mjs";import"./chunk-XXXXGZK2.mjs";import"./chunk-DM2PPAXE.mjs";
import"./chunk-UTIN7FOU.mjs";import{untilCancelled,updateActive,updateSession}from"./chunk-QICF5J4G.mjs";import"./chunk-JJCRMNFH.mjs";import"./chunk-AKVCINXG.mjs";import"./chunk-P74ARZIS.mjs";
import"./chunk-6OFBW7RF.mjs";import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";import"./chunk-QUP5EO5V.mjs";import"./chunk-5T6ZLHN5.mjs";import"./chunk-X4JQT6SP.mjs";
import"./chunk-7V35S2PJ.mjs";import"./chunk-MMWVSS5U.mjs";import"./chunk-JOJ4VKYB.mjs";import"./chunk-ACM62VXO.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-JP3DA2UZ.mjs";
import"./chunk-WGBFGCAW.mjs";var WHOLE_CHANGE={paths:[],fresh:!1,trust:"tree",runGates:!1,startedBy:"trigger"};async function reviewTask(hook,task,config){let{loop,paths,opening}=task,oldOddities=opening.oddities.map(({path})=>path),
target={kind:"task",baseline:loop.baseline};return replyAtStop(await launch(hook,{...WHOLE_CHANGE,host:hook.host,target,paths,task:{config,loop,oldOddities}},task))}async function reviewHandedOver(hook){
return replyAtStop(await launch(hook,{...WHOLE_CHANGE,host:hook.host,target:{kind:"default"},paths:[]}))}async function launch(hook,request,task){let id=newRunId(new Date),startedBy=request.startedBy===
"user"?"user":"trigger",scope=await updateSession(hook,session=>{if(!(session.active&&startedBy==="trigger"))return session.active={run:id,gatingPid:process.pid,startedBy,flags:[],flights:{},stalls:0},
{text:request.scope??formatScope(session.scope)}});if(!scope)return{kind:"wait"};let progress={begin:label=>hook.say(`Tribunal: ${label}\u2026`),end:()=>{}},review=await untilCancelled(hook,id,signal=>startReview(
hook.repo,{...request,scope:scope.text},{progress,signal},id));parkReview(review);let{baseTree,origin}=review.run.change,canRework=origin==="working-tree"&&request.trust==="tree",own=task??(canRework?
newTask(hook.repo,{tree:baseTree,oddities:[]},loadConfig(hook.repo),request.paths):void 0);return await updateActive(hook,id,(active,session)=>{Object.assign(active,{gatingPid:void 0,task:own,flags:review.
flags}),request.scope&&(active.scope=review.material.scope),task&&(session.task=task)}),advance(hook,review)}export{launch,reviewHandedOver,reviewTask};
