import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{formatScope}from"./chunk-OG4XAIOR.mjs";import{newTask}from"./chunk-KHB3UH2O.mjs";import{advance,replyAtStop}from"./chunk-6EU3DLF5.mjs";import"./chunk-Y55246RE.mjs";import"./chunk-ZKNSJNZD.mjs";
import{openLoop}from"./chunk-D3G6AI62.mjs";import{parkReview}from"./chunk-SAPUTPEZ.mjs";import{newRunId,startReview}from"./chunk-N5NQD6SU.mjs";import"./chunk-WYCUNRXX.mjs";import"./chunk-I2YGD3HP.mjs";
import"./chunk-AXFZDTMK.mjs";import"./chunk-X6INSCFH.mjs";import"./chunk-L46L2F3X.mjs";import"./chunk-RY6LZW56.mjs";import"./chunk-EZ3AJ4J3.mjs";import"./chunk-QJOXJIFA.mjs";
import"./chunk-2KJSDFC5.mjs";import"./chunk-PYVZ445I.mjs";import"./chunk-6QLC7NF2.mjs";import"./chunk-AOOGZUGO.mjs";import"./chunk-FMLKH55I.mjs";import"./chunk-ZLWXHFS7.mjs";
import"./chunk-3EBHXJEY.mjs";import"./chunk-J6U7V34I.mjs";import"./chunk-7XBMWVZH.mjs";import"./chunk-UIKJCKOG.mjs";import{loadConfig}from"./chunk-5VXCB6MF.mjs";import"./chunk-DKJNBXZN.mjs";
import"./chunk-QBIOWY5R.mjs";import"./chunk-3LZXD4BM.mjs";import"./chunk-EAOG3OLI.mjs";import"./chunk-LR2AJIQW.mjs";import"./chunk-JP3DA2UZ.mjs";import"./chunk-LKHFQRFI.mjs";
import"./chunk-LHNJ3EKI.mjs";import"./chunk-KN473K54.mjs";import"./chunk-RUHHOQCH.mjs";import"./chunk-SGG3VHQM.mjs";import"./chunk-PNP5XBAU.mjs";import"./chunk-P3J5YSXM.mjs";
import"./chunk-O4G2YDFE.mjs";import"./chunk-RRU5NOE4.mjs";import"./chunk-PEMOKYHY.mjs";import"./chunk-UTIN7FOU.mjs";import{readSession,untilCancelled,updateActive,updateSession}from"./chunk-WWMNPHGJ.mjs";
import"./chunk-ZGHLWZBE.mjs";import"./chunk-T7TXVLEP.mjs";import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";import"./chunk-XFXLQY3L.mjs";import"./chunk-P74ARZIS.mjs";
import"./chunk-SP44XY4W.mjs";import"./chunk-6OGN7YPO.mjs";import"./chunk-EBP4FESA.mjs";import"./chunk-IYXKJYHY.mjs";import"./chunk-7V35S2PJ.mjs";import"./chunk-UEHQ6UBS.mjs";
import"./chunk-T4JNNUSK.mjs";import"./chunk-JEHKOIF7.mjs";import"./chunk-ACM62VXO.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";var WHOLE_CHANGE={fresh:!1,trust:"tree",runGates:!1,startedBy:"trigger"};async function reviewTask(hook,task,config){let{loop,opening}=task,oldOddities=opening.oddities.map(({path})=>path),target={kind:"\
task",baseline:loop.baseline};return replyAtStop(await launch(hook,{...WHOLE_CHANGE,host:hook.host,target,paths:[],task:{config,loop,oldOddities}},task))}async function reviewHandedOver(hook){return replyAtStop(
await launch(hook,{...WHOLE_CHANGE,host:hook.host,target:{kind:"default"},paths:[]}))}function reviewByHand(hook,request){let earlier=readSession(hook).task?.loop,isWhole=request.paths.length===0&&request.
trust==="tree"&&["default","base"].includes(request.target.kind);if(!earlier?.reworkedFrom||!isWhole)return launch(hook,request);let{open,flags,reworkedFrom}=earlier,loop={...openLoop(earlier.baseline),
open,flags,reworkedFrom,followedHead:!0};return launch(hook,{...request,task:{config:loadConfig(hook.repo),loop,oldOddities:[]}})}async function launch(hook,request,task){let id=newRunId(new Date),startedBy=request.
startedBy==="user"?"user":"trigger",scope=await updateSession(hook,session=>{if(!(session.active&&startedBy==="trigger"))return session.active={run:id,gatingPid:process.pid,startedBy,flags:[],flights:{},
stalls:0},{text:request.scope??formatScope(session.scope)}});if(!scope)return{kind:"wait"};let progress={begin:label=>hook.say(`Tribunal: ${label}\u2026`),end:()=>{}},review=await untilCancelled(hook,
id,signal=>startReview(hook.repo,{...request,scope:scope.text},{progress,signal},id));parkReview(review);let{baseTree,origin}=review.run.change,opened=origin==="working-tree"&&request.trust==="tree"&&
!task?newTask(hook.repo,{tree:baseTree,oddities:[]},loadConfig(hook.repo)):void 0,own=task??(opened&&{...opened,loop:{...request.task?.loop??opened.loop,baseline:baseTree}});return await updateActive(
hook,id,(active,session)=>{Object.assign(active,{gatingPid:void 0,task:own,flags:review.flags}),request.scope&&(active.scope=review.material.scope),task&&(session.task=task)}),advance(hook,review)}export{reviewByHand,reviewHandedOver,reviewTask};
