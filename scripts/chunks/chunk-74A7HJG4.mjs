import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{init_common}from"./chunk-CSTESHXX.mjs";init_common();function isInAction(){return!!process.env.TRIBUNAL_ACTION}function actionJob(){let read=name=>isInAction()&&process.env[`TRIBUNAL_${name}`]?.trim()||void 0,[ending,gates]=read("GATES")?.
split(/\s+/)??[],hold=read("HOLD")??(ending&&!gates?"ungated":void 0);return{head:read("HEAD"),queueBase:read("QUEUE_BASE"),hold,gates,out:read("OUT")}}function whyHeld(hold){return hold==="gates"?"Th\
is job only runs the gates.":hold==="ungated"?"The job that runs the gates gave no results, so no model was called. Its log says why.":hold==="draft"?"A draft is not reviewed. Mark it as ready for rev\
iew.":`${hold==="fork"?"A fork's job":"A job that Dependabot starts"} gets no secrets, so no model has read this change. To review it by hand, run \`tribunal review --pr ${process.env.PR_NUMBER}\` in a\
 clone.`}export{isInAction,actionJob,whyHeld};
