import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{dispatchOrder,loopEndNotice,relayOrder,reworkOrder}from"./chunk-QEC54O2E.mjs";import{afterRound}from"./chunk-Y2VTV6G4.mjs";import{runCommandSeats,startCommandSeats}from"./chunk-WQJ4UIZ2.mjs";
import{dropWorkingFiles,dueJobs,finishReview,isFullyRead,reuseAnswer,runPath,seatNamed}from"./chunk-VUDWCUVQ.mjs";import{readSession,updateActive}from"./chunk-WWMNPHGJ.mjs";import{writeText}from"./chunk-ZGHLWZBE.mjs";
import{formatReport,formatSummary}from"./chunk-BDPWYNMV.mjs";async function conclude(hook,review){let report=finishReview(review),outcome=await updateActive(hook,report.run,(active,session)=>(Object.assign(session,{active:void 0,handedOver:void 0,turnRounds:(session.
turnRounds??0)+1}),moveLoop(session,active,report,isFullyRead(review.run))));if(!outcome)return{kind:"wait"};dropWorkingFiles(hook.repo,report.run);let text=formatReport(report),file=runPath(hook.repo,
report.run,"report.txt");if(writeText(file,text),outcome.rework)return{kind:"work",agent:reworkOrder(report,file,outcome.rework),user:formatSummary(report)};let ending=outcome.ended&&outcome.ended.reason!==
"passed"?[loopEndNotice(outcome.ended.loop,outcome.ended.reason)]:[];return{kind:"over",user:[formatSummary(report),...ending].join(`
`),report:[text,...ending].join(`
`),agent:relayOrder(report,[...ending,text].join(`
`),file)}}function moveLoop(session,{task,flags,startedBy,scope},report,fullyRead){if(!task?.config)return{};let{loop,end}=afterRound(task.loop,task.config,{report,fullyRead,flags}),isAutomatic=startedBy===
"trigger"||(session.auto??task.config.auto!=="off"),coversTask=startedBy==="trigger"||report.paths.length===0&&(session.task??task).head.commit===task.head.commit,goesOn=coversTask&&isAutomatic&&!end;
return goesOn?(session.task={...task,loop,touched:loop.reworking||report.stale},scope&&(session.scope.plan=scope)):coversTask&&(session.task=void 0,session.scope={prompts:[]}),loop.reworking?{rework:{
isReviewedAgain:goesOn}}:end?{ended:{loop,reason:end}}:{}}function replyAtStop(turn){if(turn.kind!=="wait")return{kind:"tell",user:turn.user,agent:turn.kind==="work"?turn.agent:void 0}}function agentJobs({translator},{run}){let jobs=new Map;for(let job of dueJobs(
run)){let agent=translator.agents.includes(job.seat)?job.seat:"guest";!seatNamed(run,job.seat).command&&!jobs.has(agent)&&jobs.set(agent,job)}return jobs}async function advance(hook,review){for(;;){let{
active}=readSession(hook);if(active?.run!==review.run.id||Object.keys(active.flights).length>0)return{kind:"wait"};let hasReused=!1;for(let job of dueJobs(review.run))hasReused=await reuseAnswer(review,
job)||hasReused;if(hasReused)continue;let due=dueJobs(review.run);if(due.length===0)return conclude(hook,review);let agents=[...agentJobs(hook,review).keys()];if(agents.length===0){await runCommandSeats(
hook,review);continue}return due.some(({seat})=>seatNamed(review.run,seat).command)&&startCommandSeats(hook,review.run.id),{kind:"work",agent:dispatchOrder(review.run,agents,hook.translator.agentTool)}}}export{replyAtStop,agentJobs,advance};
