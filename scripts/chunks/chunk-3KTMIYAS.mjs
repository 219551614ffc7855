import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{markHead}from"./chunk-ZKNSJNZD.mjs";import{openLoop}from"./chunk-Y2VTV6G4.mjs";import{snapshotWorkingTree}from"./chunk-J6U7V34I.mjs";import{loadConfig}from"./chunk-5VXCB6MF.mjs";
import{readSession,updateSession}from"./chunk-WWMNPHGJ.mjs";import{unlessUsageError}from"./chunk-SP44XY4W.mjs";var DISMISSAL=/(^|[;&|(])\s*(\w+=\S*\s+)*((node|npx|bunx|pnpm|exec|-\S+)\s+)*("[^"]*|'[^']*|\S*)tribunal(\.mjs)?["']?\s+dismiss\s+(?!--list|--help)/m;function newTask(repo,opening,config){return{loop:openLoop(
opening.tree),opening,head:markHead(repo),config,touched:!0}}async function onWrite(hook,shellCommand=""){if(shellCommand.includes("dismiss")&&DISMISSAL.test(shellCommand.slice(0,5e3)))return{kind:"de\
ny",reason:"Only the user dismisses a finding. To dispute one, end your message with a line `Dispute F1: your reason`."};let{task,auto,cannotOpen}=readSession(hook);if(!(!task&&(auto===!1||cannotOpen)))
try{let opened=task??newTask(hook.repo,snapshotWorkingTree(hook.repo),unlessUsageError(()=>loadConfig(hook.repo)));await updateSession(hook,session=>{session.task={...session.task??opened,touched:!0}});
return}catch(error){throw await updateSession(hook,session=>{session.cannotOpen=!0}),error}}export{newTask,onWrite};
