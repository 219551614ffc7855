import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{markHead}from"./chunk-GJXKDGLP.mjs";import{openLoop}from"./chunk-SRHYX3U6.mjs";import{snapshotWorkingTree}from"./chunk-H2X4VYBY.mjs";import{loadConfig}from"./chunk-26V3BWLF.mjs";
import{readSession,updateSession}from"./chunk-QICF5J4G.mjs";import{UsageError}from"./chunk-QUP5EO5V.mjs";var DISMISSAL=/\btribunal(\.mjs)?["']?\s+dismiss\s+(?!--list|--help)/;function newTask(repo,opening,config,paths=[]){return{loop:openLoop(opening.tree),opening,head:markHead(repo),paths,config,touched:!0}}
async function onWrite(hook,shellCommand=""){if(DISMISSAL.test(shellCommand))return{kind:"deny",reason:"Only the user dismisses a finding. To dispute one, end your message with a line `Dispute F1: you\
r reason`."};let{task,auto,cannotOpen}=readSession(hook);if(!(!task&&(auto===!1||cannotOpen)))try{let opened=task??newTask(hook.repo,snapshotWorkingTree(hook.repo),configIfRight(hook.repo));await updateSession(
hook,session=>{session.task={...session.task??opened,touched:!0}});return}catch(error){throw await updateSession(hook,session=>{session.cannotOpen=!0}),error}}function configIfRight(repo){try{return loadConfig(
repo)}catch(error){if(error instanceof UsageError)return;throw error}}export{newTask,onWrite};
