import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{look,pinned,seeWorkingTree}from"./chunk-BDLI2SAJ.mjs";import{beginWork,followWork,holdsCode,isAgentsCode,isOwnWork}from"./chunk-OE5574MI.mjs";import{editsBy}from"./chunk-MTDUHZXL.mjs";
import{policyOf}from"./chunk-SP6CYFZ6.mjs";import{openLoop,roundOf}from"./chunk-KZADHWYF.mjs";import{diskTime,logMark,readToolLog}from"./chunk-GDS4VZZ2.mjs";import{BridgeError}from"./chunk-QS5D5JEI.mjs";
import{agentJobs,exportForHost,hostWatcher,parkReview,refreshReview,reviewOf,runCommandSeats,startCommandSeats}from"./chunk-WNLPK42F.mjs";import{drive}from"./chunk-CBPZPCLR.mjs";import{deliver}from"./chunk-DHQWOZHW.mjs";
import"./chunk-AWUFAPEZ.mjs";import"./chunk-TJFISEP7.mjs";import"./chunk-YIKITHXP.mjs";import"./chunk-EHHRGZCR.mjs";import{finishReview}from"./chunk-LU4VCVUA.mjs";import"./chunk-3KEJI5LZ.mjs";
import"./chunk-OYMIXBTT.mjs";import{openReview}from"./chunk-MHYSYJVZ.mjs";import"./chunk-G37XAMKO.mjs";import"./chunk-QZSEBZPH.mjs";import"./chunk-LCBD2NVY.mjs";import"./chunk-IJ3VPW3V.mjs";
import"./chunk-BOSRJ7BO.mjs";import"./chunk-Y3XOIXWB.mjs";import"./chunk-WJ4OHDGU.mjs";import"./chunk-BUW6M242.mjs";import"./chunk-KIAKD4LL.mjs";import"./chunk-AVDFCX3B.mjs";
import"./chunk-HDBWR4H3.mjs";import"./chunk-X52RH3KM.mjs";import"./chunk-GXXECU5L.mjs";import"./chunk-GUXKHQND.mjs";import"./chunk-CFJSNZU4.mjs";import"./chunk-6RJC6PGS.mjs";
import"./chunk-O47ERQ37.mjs";import"./chunk-UMXJ4KF5.mjs";import"./chunk-IMFARCN3.mjs";import"./chunk-KLN2ZCP6.mjs";import"./chunk-YWWNK7MH.mjs";import"./chunk-LGQ54RWV.mjs";
import"./chunk-PRCZJDUH.mjs";import"./chunk-5O3KKUSI.mjs";import"./chunk-IXTZJFWX.mjs";import"./chunk-3USAYZ3H.mjs";import"./chunk-34TO4I3K.mjs";import"./chunk-IELMKEDN.mjs";
import"./chunk-MANECLM7.mjs";import"./chunk-26DR5FDH.mjs";import"./chunk-GSN545FO.mjs";import"./chunk-4AVNF6GT.mjs";import"./chunk-A62D6ZST.mjs";import"./chunk-CX34ILDF.mjs";
import"./chunk-6HKR2KLI.mjs";import"./chunk-IP3BSSII.mjs";import"./chunk-Q2PLDVCA.mjs";import"./chunk-GSBFTF64.mjs";import"./chunk-ONFNGP33.mjs";import"./chunk-K5LIJ3WH.mjs";
import"./chunk-DZHQP5P5.mjs";import"./chunk-FGSKCUNI.mjs";import"./chunk-LIMQOUGQ.mjs";import{HOOK_DEADLINE,andThen,awaitRun,readSession,untilCancelled}from"./chunk-6R3HEQFL.mjs";import{
dropWorkingFiles}from"./chunk-REIGWOPP.mjs";import"./chunk-NWNA45NJ.mjs";import"./chunk-KWLMPO6N.mjs";import"./chunk-4FV2ASAR.mjs";import"./chunk-WHBP3KRB.mjs";import"./chunk-TFKR5ZQX.mjs";
import"./chunk-MUWMFD74.mjs";import"./chunk-O5C3BTGE.mjs";import"./chunk-ULQCHJ4U.mjs";import"./chunk-JHASWBYH.mjs";import{asParagraphs,changedPaths,currentBranch,findReport,hasFailedGate,
init_common,init_facts,init_git,init_join,init_limits,init_plain,init_reports,init_snapshot,init_trees,init_verdict_kinds,init_words,isBlocker,isRefusal,listed,oneLine,openRepo,shorten,snapshotWorkingTree,
treeOf,withUnheldStamps}from"./chunk-YUJW3JYF.mjs";init_common();init_git();init_snapshot();init_trees();init_facts();init_plain();init_verdict_kinds();init_reports();init_join();init_limits();init_words();var NO_REWORK={rework:{blockers:[],hasFailedGate:!1},hasLeft:!1};async function runRound(hook,effect){let isHooksFirst=hook.review===void 0,{review,opened}=effect.kind==="review"?await open(hook,effect):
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
