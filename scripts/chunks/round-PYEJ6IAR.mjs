import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{look,pinned,seeWorkingTree}from"./chunk-BQFAICIS.mjs";import{beginWork,followWork,holdsCode,isAgentsCode,isOwnWork}from"./chunk-F2JKKPJS.mjs";import{editsBy}from"./chunk-4RP7A63Z.mjs";
import{policyOf}from"./chunk-GTFCCDBB.mjs";import{openLoop,roundOf}from"./chunk-GWQR4THL.mjs";import{diskTime,logMark,readToolLog}from"./chunk-6JCO7NNB.mjs";import{BridgeError}from"./chunk-S4JNEBIZ.mjs";
import{agentJobs,exportForHost,hostWatcher,parkReview,refreshReview,reviewOf,runCommandSeats,startCommandSeats}from"./chunk-5P76TH3T.mjs";import{drive}from"./chunk-2AJSMV6H.mjs";import{deliver}from"./chunk-77RFUPVL.mjs";
import"./chunk-2GRCEXVH.mjs";import"./chunk-CXFD6VJ5.mjs";import"./chunk-3YOFGVHX.mjs";import"./chunk-LJDZKMR6.mjs";import{finishReview}from"./chunk-IJ2QSNE4.mjs";import"./chunk-H7NTJKA5.mjs";
import"./chunk-ULKOE7GF.mjs";import{openReview}from"./chunk-CBEBYB62.mjs";import"./chunk-3SRBKNJA.mjs";import"./chunk-524D2YVJ.mjs";import"./chunk-JB34RKWL.mjs";import"./chunk-CSWUEM2P.mjs";
import"./chunk-Z4RRRR2R.mjs";import"./chunk-IMI4CQRF.mjs";import"./chunk-35LPTTRO.mjs";import"./chunk-UAHZISNP.mjs";import"./chunk-5VWCFPCI.mjs";import"./chunk-GT4JR2MJ.mjs";
import"./chunk-TCRVPFBI.mjs";import"./chunk-JKTKSDMV.mjs";import"./chunk-UC2EOVU7.mjs";import"./chunk-QG7J247R.mjs";import"./chunk-D6RKB57I.mjs";import"./chunk-ZJ6TVES6.mjs";
import"./chunk-MXTCWNH4.mjs";import"./chunk-MK5KMT45.mjs";import"./chunk-JZNRA7EY.mjs";import"./chunk-M4YY3CXI.mjs";import"./chunk-I2AXNDBF.mjs";import"./chunk-2JDIMK7R.mjs";
import"./chunk-XJ53YV75.mjs";import"./chunk-LPJQ4PRV.mjs";import"./chunk-CSKQMMVV.mjs";import"./chunk-7CVCMC6E.mjs";import"./chunk-ZQVBX4KA.mjs";import"./chunk-R3YX4ESE.mjs";
import"./chunk-MFJXWOWC.mjs";import"./chunk-TY57RKRE.mjs";import"./chunk-RKC6JXS3.mjs";import"./chunk-ILF5MPS5.mjs";import"./chunk-5NDAWKQZ.mjs";import"./chunk-HAIEZODA.mjs";
import"./chunk-MXGK6OXZ.mjs";import"./chunk-LGIHSOV7.mjs";import"./chunk-EB65ZIDF.mjs";import"./chunk-SK7GEHBU.mjs";import"./chunk-6QODB44M.mjs";import"./chunk-34XZ2PLF.mjs";
import"./chunk-FVEZR67Q.mjs";import"./chunk-4QTCE3GL.mjs";import"./chunk-5WNOIQXC.mjs";import{HOOK_DEADLINE,andThen,awaitRun,readSession,untilCancelled}from"./chunk-STUC2XZC.mjs";import{
dropWorkingFiles}from"./chunk-Z6BIRLWK.mjs";import"./chunk-L4UBX3R3.mjs";import"./chunk-YVHLB2XH.mjs";import"./chunk-5ZA6EDZU.mjs";import"./chunk-MSURYDEP.mjs";import"./chunk-I46IK32L.mjs";
import"./chunk-2ENJVG6K.mjs";import"./chunk-AJNLYOEB.mjs";import"./chunk-SEPKNWGX.mjs";import"./chunk-NWGYFDEL.mjs";import{asParagraphs,changedPaths,currentBranch,findReport,hasFailedGate,
init_common,init_facts,init_git,init_join,init_limits,init_plain,init_reports,init_snapshot,init_trees,init_verdict_kinds,init_words,isBlocker,isRefusal,listed,oneLine,openRepo,shorten,snapshotWorkingTree,
treeOf,withUnheldStamps}from"./chunk-CSTESHXX.mjs";init_common();init_git();init_snapshot();init_trees();init_facts();init_plain();init_verdict_kinds();init_reports();init_join();init_limits();init_words();var NO_REWORK={rework:{blockers:[],hasFailedGate:!1},hasLeft:!1};async function runRound(hook,effect){let isHooksFirst=hook.review===void 0,{review,opened}=effect.kind==="review"?await open(hook,effect):
await resume(hook,effect);for(effect.kind==="review"&&(hook.bridge?.detach(),await awaitSameReview(hook,review),await runGates(hook,review),hook.bridge&&await callSeatsThroughHost(hook,review));(await driveJobs(
hook,review)).length>0;){let agents=[...agentJobs(hook,review).keys()];if(agents.length>0)return park(hook,review,opened,agents);await runCommandSeats(hook,review)}let finished=finish(hook,review,opened),
{round,task}=readSession(hook),isDisturbed=round?.of==="task"&&finished.work?.whole.opening.tree!==task?.work.opening.tree;return isHooksFirst&&isDisturbed&&finished.rework.hasFailedGate?andThen({kind:"\
disturbed",run:effect.run,at:hook.event.kind==="push"?"push":"stop"}):andThen({kind:"finished",...finished})}async function open(hook,start){let{subject}=start,root=subject.of==="push"&&subject.change.
root!==hook.repo.root?subject.change.root:void 0,repo=root?openRepo(root):hook.repo,request=await requestFor(hook,repo,start),at=diskTime(hook.repo),review=await openReview(repo,request,start.run);hook.
review=review;let{fix,policy}=request;if(subject.of==="push"||policy.seatsRead!=="working-tree")return{review,opened:{root,fix}};let{base,baseTree:baseline,tree}=review.run.change,snapshot=withUnheldStamps(
repo,{tree,unsnapshotted:review.reading?.range.unsnapshotted??[]}),opensTask=subject.of==="handover"||subject.of==="command"&&(fix??isOwnWork(repo,base)),loop={...request.task?.loop??openLoop(baseline),
baseline},newTask=opensTask?{loop,config:review.reading?.config}:void 0,scope=hook.request?.scope?await review.masker.mask(hook.request.scope):void 0;return{review,opened:{fix,work:beginWork(repo,snapshot,
at),newTask,scope}}}async function resume(hook,{run,givesUp}){let review=await reviewOf(hook,run);for(refreshReview(review);givesUp&&agentJobs(hook,review).size>0;)for(let job of agentJobs(hook,review).
values())await deliver(review,job,{code:"not-called",unreachable:"the main agent did not call it"});return{review,opened:readSession(hook).round?.opened??{}}}async function requestFor(hook,repo,{subject,
scope:said}){let{request,host,event}=hook,scope={scope:formatScope(said),plan:said.plan};if(subject.of==="command"&&request)return{...request,...request.scope?{}:scope,task:subject.loop?{loop:subject.
loop}:request.task};let of=target=>({target,paths:[],host:host.name,policy:policyOf(target,{},"trigger")});if(subject.of==="push"){let{root,base,...rest}=subject.change,isTree=base===treeOf(repo,base),
asked2=of(isTree?{kind:"task",baseline:base,...rest}:{kind:"base",ref:base,...rest});if(root!==hook.repo.root)return{...asked2,policy:{...asked2.policy,seatsRead:"export"}};let task2={loop:openLoop(base),
config:pinned(subject)};return{...asked2,task:task2,policy:{...asked2.policy,settingsFrom:"task"}}}let lastMessage=event.kind==="stop"?await event.lastMessage():void 0;if(subject.of!=="task")return{...of(
{kind:"default"}),...scope,lastMessage};let{loop,work,asked=said.prompts[0]}=subject.task,name=(loop.chosen?.length?`the agent's fix of ${listed(loop.chosen)}`:void 0)??(asked&&`the agent's work on "${shorten(
oneLine(asked),60)}"`),task={loop,config:pinned(subject.task),opening:work.opening,head:work.head};return{...of({kind:"task",baseline:loop.baseline,name}),...scope,lastMessage,task}}function formatScope({
prompts,plan}){let asked=prompts.map(prompt=>`- ${prompt}`).join(`
`),agreed=plan&&`The agreed task or plan:
${plan}`,whole=asParagraphs(asked&&`The user's prompts, oldest first:
${asked}`,agreed);return Buffer.byteLength(whole)>2e5&&plan?plan:whole||void 0}async function awaitSameReview(hook,{run}){let change=`${run.change.baseTree} ${run.change.tree}`;logMark(hook,{kind:"rev\
iew",run:run.id,change});for(let mark of readToolLog(hook.repo))if(!(mark.kind!=="review"||mark.change!==change)){if(mark.run===run.id)return;await untilCancelled(hook,run.id,signal=>awaitRun({...hook,
sessionId:mark.session,signal},mark.run))}}async function runGates(hook,review){let{id,plan}=review.run,mayWrite=plan.some(({command,code})=>command&&!code);mayWrite&&logMark(hook,{kind:"start",call:{
id,isGates:!0}}),await driveJobs(hook,review).finally(()=>mayWrite&&logMark(hook,{kind:"end",id}))}async function callSeatsThroughHost(hook,review){exportForHost(review),await driveJobs(hook,review,()=>!0).
catch(error=>{if(!(error instanceof BridgeError))throw error;hook.bridge?.giveUp(review.masker.maskKnown(error.message)),hook.bridge=void 0})}function driveJobs(hook,review,canRun=({kind})=>kind!=="se\
at"){let progress={begin:label=>hook.say(`Tribunal: ${label}\u2026`),end:()=>{}},watcher={deadline:HOOK_DEADLINE,...hook.bridge?hostWatcher(hook,hook.bridge,review):{progress}};return untilCancelled(hook,
review.run.id,signal=>drive(review,canRun,{...watcher,signal}))}function park(hook,review,opened,agents){return review.reading&&parkReview(review),exportForHost(review),startCommandSeats(hook,review),
andThen({kind:"parked",run:review.run.id,agents,opened})}function finish(hook,review,opened){let{repo,sessionId}=hook,report=finishReview(review);dropWorkingFiles(review.repo,report.run);let result={report,
...roundOf(review.run),opened},{baseTree,branch}=review.run.change,{round,task}=readSession(hook);if(round?.of==="push")return{...result,...NO_REWORK};let ofTask=round?.of==="task"?task?.work:void 0;if(!opened.
work||!(ofTask||opened.newTask))return{...result,...reworkOf(hook,report,branch)};result.fullyRead&&report.paths.length===0&&logMark(hook,{kind:"noted"});let reviewed={...opened.work.seen,tree:report.
tree},since={...opened.work,opening:reviewed,seen:reviewed},now=seeWorkingTree(hook,ofTask??since),ofCommand={...since,opening:{tree:baseTree,unsnapshotted:[]},committed:baseTree},whole=look(hook,ofTask??
ofCommand,now).work,later=followWork(repo,since,now,{log:readToolLog(repo),session:sessionId});return later.own.length>0&&logMark(hook,{kind:"wrote",branch:since.head.branch,edits:later.own,byGit:!0}),
{...result,...reworkOf(hook,report,branch,whole),work:{whole,later:later.work}}}function reworkOf(hook,report,branch,work){let{repo,sessionId}=hook;if(!isRefusal(report.verdict))return NO_REWORK;let{tree}=work?.
seen??snapshotWorkingTree(repo,()=>!1);if(tree!==report.tree){let isSameBranch=branch===currentBranch(repo),differing=new Set(changedPaths(repo,isSameBranch?report.base:report.tree,tree));if(!changedPaths(
repo,report.base,report.tree).some(path=>differing.has(path)===isSameBranch))return{...NO_REWORK,hasLeft:!0}}let chosen=readSession(hook).task?.loop.chosen??[],earlier=editsBy(readToolLog(repo),sessionId);
return{rework:{blockers:report.findings.filter(isBlocker).filter(one=>one.found!=="in-code"?!0:holdsCode(repo,tree,one)&&(!work||chosen.includes(one.id)||isAgentsCode(repo,work,one,earlier))).map(({id})=>id),
hasFailedGate:hasFailedGate(report.gates)},hasLeft:!1}}function checkOrder(hook,{order,work,at}){let report=findReport(hook.repo,order.run,()=>{}),{rework}=reworkOf(hook,report,order.branch,work&&look(
hook,work).work),blockers=order.blockers.filter(id=>rework.blockers.includes(id));return andThen({kind:"order-checked",rework:{...rework,blockers},at})}export{checkOrder,runRound};
