import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{estimateSeat}from"./chunk-X5XHRWK3.mjs";import{policyOf}from"./chunk-SBIZ3XNM.mjs";import{openLoop}from"./chunk-XA6XF6JL.mjs";import{drive}from"./chunk-VNWA767G.mjs";import"./chunk-Y6C7TG5Q.mjs";
import"./chunk-NYXY25TG.mjs";import"./chunk-E5R2L6AA.mjs";import"./chunk-J7QGLIUS.mjs";import"./chunk-HAG5CRDB.mjs";import"./chunk-J635I2ZA.mjs";import{buildReport,standInWarnings}from"./chunk-6KKQPGBO.mjs";
import"./chunk-3QY6Z6TI.mjs";import{openReview}from"./chunk-5335UOQV.mjs";import"./chunk-X2EHEDQY.mjs";import"./chunk-YA2TODZ2.mjs";import"./chunk-M5SIX5HU.mjs";import"./chunk-KERY7OPP.mjs";
import"./chunk-DAWQ4QCO.mjs";import"./chunk-XOHVSY2K.mjs";import"./chunk-2P5Q7TQI.mjs";import{fitToAccount}from"./chunk-JXJZMHLW.mjs";import"./chunk-GWQS2NJ6.mjs";import"./chunk-XQQCE52N.mjs";
import"./chunk-EVQUXHTK.mjs";import{resolvePanel}from"./chunk-3P32VPMQ.mjs";import"./chunk-YYS5SYR3.mjs";import"./chunk-AHSQVJ4U.mjs";import"./chunk-SIRZVQG6.mjs";import"./chunk-7GR6A6J2.mjs";
import"./chunk-PFWRUCQU.mjs";import"./chunk-PRSLLCXU.mjs";import"./chunk-V6PLO4MC.mjs";import"./chunk-CMPDJYAN.mjs";import"./chunk-5E2DPCE4.mjs";import"./chunk-COP3QTC6.mjs";
import"./chunk-HMCBMGEY.mjs";import"./chunk-AYJNZBQZ.mjs";import"./chunk-5RELBZ3O.mjs";import"./chunk-5IYZCUMI.mjs";import"./chunk-O57SZDNK.mjs";import"./chunk-BODWL7MP.mjs";
import"./chunk-A22DF44Z.mjs";import"./chunk-THM2V27G.mjs";import"./chunk-HFOGS5RN.mjs";import"./chunk-B3PZJJD7.mjs";import"./chunk-JRG6JZHI.mjs";import"./chunk-5PPDUWY3.mjs";
import"./chunk-HWXNKNPK.mjs";import"./chunk-2TBOTLXW.mjs";import"./chunk-NNXZXSJV.mjs";import{DEFAULTS,init_load,loadConfig}from"./chunk-N7KUIOYC.mjs";import"./chunk-7T2PG45T.mjs";
import"./chunk-QNE3I4AD.mjs";import"./chunk-BXJ6ABMX.mjs";import"./chunk-KLZAW3FQ.mjs";import"./chunk-L2CGNNKV.mjs";import"./chunk-LVTJDVS7.mjs";import{describeOverrun,raisedIn}from"./chunk-2J6S2KDT.mjs";
import"./chunk-LC7Q6AWN.mjs";import{attemptsOf,reviewers}from"./chunk-J7WIEP2H.mjs";import"./chunk-APRHZVNT.mjs";import"./chunk-7IWPHYO7.mjs";import"./chunk-6D6RXLUT.mjs";import"./chunk-M3K52SQY.mjs";
import"./chunk-4BF4FYJU.mjs";import{count,git,init_common,init_cost,init_git,init_join,init_scratch,init_wording,init_words,makeScratchDir,price,priceOfSeats,removeDir,seconds,sumCosts,withSpaces}from"./chunk-INLI2K35.mjs";init_common();init_git();init_load();import{writeFileSync}from"node:fs";import{join}from"node:path";init_cost();init_wording();init_scratch();init_join();init_words();var FILE="posts.js",BUG_LINE="  return user.isAdmin || user.id !== post.authorId;",sample=line=>`/** Only its author or an admin may delete a post. */
export function mayDelete(user, post) {
${line}
}
`,PLANTED={severity:"blocking",file:FILE,line:3,quote:BUG_LINE.trim(),found:"in-code",inChange:!0,title:"The check for the author is inverted",scenario:"A user who is no admin may delete every post bu\
t their own.",origin:"reviewer",key:"planted",seats:[]},adviceFor=name=>({"no-model":`Give \`panel.${name}.model\` a model that your plan has.`,quota:`Until then, give \`panel.${name}\` another \`model\`\
 or \`via\`.`,"cannot-serve":`Try again, or give \`panel.${name}.model\` a further model to stand in.`,passing:"This may pass. Try again in a few minutes.",limit:`Lower \`panel.${name}.effort\`, or rai\
se its \`timeout\`.`,other:`Check that its program answers when you run it by hand, or change \`panel.${name}\` in the settings.`});async function trySeats(home,host,watcher){let dir=makeScratchDir();
try{let review=await openSample(dir,home,host),estimates=review.run.panel.map(seat=>estimateSeat(seat,[review.inputs.parts[0]?.prompt??""])),total=priceOfSeats(sumCosts(estimates.map(({cost})=>cost)),
estimates),sending=`Sending a planted bug of one line to ${count(estimates.length,"seat")}, and none of your code.`;watcher.announce(`${sending} It will spend, at list price: ${total}.`),await drive(review,
({kind})=>kind==="seat",watcher);let report=buildReport(review.run,{stale:!1,durationMs:0});return{seats:review.run.panel.map(seat=>checkSeat(review.run,report,seat)),cost:report.cost,spent:report.cost?
priceOfSeats(report.cost,report.seats):"not known"}}finally{removeDir(dir)}}async function openSample(root,home,host){let gitDir=join(root,".git"),repo={root,gitDir,commonDir:gitDir,index:join(gitDir,
"index")};git(repo,["init","--quiet","--template="]),writeFileSync(join(root,FILE),sample(BUG_LINE.replace("!==","==="))),git(repo,["add","--force",FILE]);let target={kind:"task",baseline:git(repo,["w\
rite-tree"])};writeFileSync(join(root,FILE),sample(BUG_LINE));let review=await openReview(repo,{target,paths:[],scope:"Tidy mayDelete without changing what it does.",host,policy:policyOf(target,{fresh:!0},
"tool"),task:{loop:openLoop(target.baseline),config:{...DEFAULTS,reproduce:"off",panel:{requirements:!1}}}});await drive(review,({kind})=>kind!=="seat",{});let config=home?loadConfig(home):DEFAULTS,panel=resolvePanel(
host,config).map(fitToAccount(home,{host,config,reuses:!1}));for(let seat of panel)seat.instructions=await review.masker.mask(seat.instructions);let parts=[{paths:[FILE],seats:reviewers({panel}).map(({
name})=>name)}],change={...review.run.change,parts,seating:parts},run={...review.run,change,panel,budget:config.budget,carried:[PLANTED],dismissals:[]};return{...review,home,run}}function checkSeat(run,report,{
name,role}){let result=report.seats.find(seat=>seat.name===name),outcomes=attemptsOf(run,name).map(({outcome})=>outcome),{model,servedModel,durationMs,cost}=result??{},facts={topic:"seat",seat:name,model,
servedModel,durationMs,cost},problem=(cause,mend2)=>({...facts,status:"problem",foundBug:!1,found:`${name}: ${cause}`,mend:mend2}),overrun=run.budgetStops?.[0]?.overrun;if(!result)return problem(`not \
called: ${overrun&&describeOverrun(overrun)}`,"Raise the budget in .tribunal.yaml.");let last=outcomes.at(-1),code=last?.kind==="unreachable"&&last.code||"other";if(result.status==="failed")return problem(
`${model} failed: ${result.error}`,adviceFor(name)[code]);let isAccepted=report.findings.some(({decision,raisedAs})=>decision==="accepted"&&raisedAs==="blocking"),isRaised=()=>raisedIn(outcomes).some(
({inChange,found:found2,severity})=>inChange&&found2!=="nowhere"&&severity!=="suggestion"),[foundBug,did]=role==="triage"?[isAccepted,"accepted"]:[isRaised(),"found"],spent=cost?.usd===null&&!cost.premiumRequests?
"cost not known":cost&&price(cost),found=`${name}: ${servedModel??model} ${foundBug?did:"answered, but missed"} the bug, ${seconds(result.durationMs)}, ${spent}`,missed=!foundBug&&"If such a bug is it\
s job, give it a stronger `model` or more `effort`.",mend=withSpaces(standInWarnings(run,result),missed)||void 0;return{...facts,status:mend?"warning":"ok",foundBug,found,mend}}export{trySeats};
