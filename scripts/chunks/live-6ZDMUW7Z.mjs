import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{estimateSeat}from"./chunk-7UH6WPO4.mjs";import{policyOf}from"./chunk-NMKKY2YJ.mjs";import{openLoop}from"./chunk-7KQ6LLGZ.mjs";import{drive}from"./chunk-UMGUCV7Q.mjs";import"./chunk-EIKCHLWM.mjs";
import"./chunk-3WRFUQ75.mjs";import"./chunk-IETDT4SQ.mjs";import"./chunk-VTDGBCUQ.mjs";import"./chunk-DTXXAIWW.mjs";import"./chunk-IYACMQNO.mjs";import{buildReport,standInWarnings}from"./chunk-QQH4UA6J.mjs";
import"./chunk-EEWWH7KC.mjs";import{openReview}from"./chunk-54A65FL3.mjs";import"./chunk-62FGFRVF.mjs";import"./chunk-ZM42HSYG.mjs";import"./chunk-BQ46Y6LV.mjs";import"./chunk-S34X52JA.mjs";
import"./chunk-PWLCLGGC.mjs";import"./chunk-7NJW6KRS.mjs";import"./chunk-DSAGVQD6.mjs";import{fitToAccount}from"./chunk-HMVE4ZHN.mjs";import"./chunk-5ONA6ZYU.mjs";import"./chunk-GW4XTHRS.mjs";
import"./chunk-2JDIZP7H.mjs";import{resolvePanel}from"./chunk-N7UNAT7D.mjs";import"./chunk-URQ2KIFK.mjs";import"./chunk-F4DOHT2N.mjs";import"./chunk-YOGZEDPN.mjs";import"./chunk-V7CRQSJW.mjs";
import"./chunk-LX6N6GAY.mjs";import"./chunk-PXS43ZK4.mjs";import"./chunk-S66FTIJS.mjs";import"./chunk-EUMLS7R7.mjs";import"./chunk-YHJUPMXS.mjs";import"./chunk-7ZYUUG6F.mjs";
import"./chunk-C4A7KJDE.mjs";import"./chunk-PJ256QZA.mjs";import"./chunk-WQRL3JFZ.mjs";import"./chunk-32NUDFHD.mjs";import"./chunk-NJYR276O.mjs";import"./chunk-A2NZZCCR.mjs";
import"./chunk-PZRZGEHW.mjs";import"./chunk-AVBYYOTI.mjs";import"./chunk-GW3Q4LAW.mjs";import"./chunk-TPLOHADU.mjs";import"./chunk-V6LMWSJC.mjs";import"./chunk-R4LGHJXY.mjs";
import"./chunk-HYGKE6JW.mjs";import"./chunk-ZXZVRZXJ.mjs";import"./chunk-UQERIQOQ.mjs";import{DEFAULTS,init_load,loadConfig}from"./chunk-QGPXSID6.mjs";import"./chunk-2YNI6TDW.mjs";
import"./chunk-4RRJRLI4.mjs";import"./chunk-QGPDSPYY.mjs";import"./chunk-ITDDSRCH.mjs";import"./chunk-22YMJIPO.mjs";import"./chunk-4XDDTZDB.mjs";import{describeOverrun,raisedIn}from"./chunk-XQFGBFIF.mjs";
import"./chunk-46KRRJVH.mjs";import{attemptsOf,reviewers}from"./chunk-HOG5GYDS.mjs";import"./chunk-7ROPK4GT.mjs";import"./chunk-RPYNGDXS.mjs";import"./chunk-3UDBCYJ3.mjs";import"./chunk-JXWCPF7A.mjs";
import"./chunk-PBIFG33L.mjs";import{count,git,init_common,init_cost,init_git,init_join,init_scratch,init_wording,init_words,makeScratchDir,price,priceOfSeats,removeDir,seconds,sumCosts,withSpaces}from"./chunk-WIIVSZOI.mjs";init_common();init_git();init_load();import{writeFileSync}from"node:fs";import{join}from"node:path";init_cost();init_wording();init_scratch();init_join();init_words();var FILE="posts.js",BUG_LINE="  return user.isAdmin || user.id !== post.authorId;",sample=line=>`/** Only its author or an admin may delete a post. */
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
