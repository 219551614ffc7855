import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{init_common}from"./chunk-CSTESHXX.mjs";init_common();var NEW_SESSION={scope:{prompts:[]},handedOver:!1,turnRounds:0,push:{tried:[]},told:[]};function isParked(round){return round!==void 0&&round.pid===void 0}function ignores(session,kind){
let{task,round,order,auto,chosen,isUnopened,handedOver,turnRounds}=session;return kind==="write"?task?task.isActive:isUnopened===!0||auto===!1&&!chosen:kind==="wrote"?!task:kind==="stop"?!(round||order||
task?.isActive||task?.isDue||handedOver||turnRounds>0):["started","backgrounded","answer","returned"].includes(kind)&&!isParked(round)}export{NEW_SESSION,isParked,ignores};
