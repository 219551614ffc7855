import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{estimateSeat}from"./chunk-W5S5ER3P.mjs";import{policyOf}from"./chunk-SP6CYFZ6.mjs";import{openLoop}from"./chunk-KZADHWYF.mjs";import{drive}from"./chunk-CBPZPCLR.mjs";import"./chunk-DHQWOZHW.mjs";
import"./chunk-AWUFAPEZ.mjs";import"./chunk-TJFISEP7.mjs";import"./chunk-YIKITHXP.mjs";import"./chunk-EHHRGZCR.mjs";import"./chunk-LU4VCVUA.mjs";import{buildReport,standInWarnings}from"./chunk-3KEJI5LZ.mjs";
import"./chunk-OYMIXBTT.mjs";import{openReview}from"./chunk-MHYSYJVZ.mjs";import"./chunk-G37XAMKO.mjs";import"./chunk-QZSEBZPH.mjs";import"./chunk-LCBD2NVY.mjs";import"./chunk-IJ3VPW3V.mjs";
import"./chunk-BOSRJ7BO.mjs";import"./chunk-Y3XOIXWB.mjs";import"./chunk-WJ4OHDGU.mjs";import{fitToAccount}from"./chunk-BUW6M242.mjs";import"./chunk-KIAKD4LL.mjs";import"./chunk-AVDFCX3B.mjs";
import"./chunk-HDBWR4H3.mjs";import{resolvePanel}from"./chunk-X52RH3KM.mjs";import"./chunk-GXXECU5L.mjs";import"./chunk-GUXKHQND.mjs";import"./chunk-CFJSNZU4.mjs";import"./chunk-6RJC6PGS.mjs";
import"./chunk-O47ERQ37.mjs";import"./chunk-UMXJ4KF5.mjs";import"./chunk-IMFARCN3.mjs";import"./chunk-KLN2ZCP6.mjs";import"./chunk-YWWNK7MH.mjs";import"./chunk-LGQ54RWV.mjs";
import"./chunk-PRCZJDUH.mjs";import"./chunk-5O3KKUSI.mjs";import"./chunk-IXTZJFWX.mjs";import"./chunk-3USAYZ3H.mjs";import"./chunk-34TO4I3K.mjs";import"./chunk-IELMKEDN.mjs";
import"./chunk-MANECLM7.mjs";import"./chunk-26DR5FDH.mjs";import"./chunk-GSN545FO.mjs";import"./chunk-4AVNF6GT.mjs";import"./chunk-A62D6ZST.mjs";import"./chunk-CX34ILDF.mjs";
import"./chunk-6HKR2KLI.mjs";import"./chunk-IP3BSSII.mjs";import"./chunk-Q2PLDVCA.mjs";import{DEFAULTS,init_load,loadConfig}from"./chunk-GSBFTF64.mjs";import"./chunk-ONFNGP33.mjs";
import"./chunk-K5LIJ3WH.mjs";import"./chunk-DZHQP5P5.mjs";import"./chunk-FGSKCUNI.mjs";import"./chunk-LIMQOUGQ.mjs";import"./chunk-REIGWOPP.mjs";import{describeOverrun,raisedIn}from"./chunk-NWNA45NJ.mjs";
import"./chunk-KWLMPO6N.mjs";import{attemptsOf,reviewers}from"./chunk-4FV2ASAR.mjs";import"./chunk-WHBP3KRB.mjs";import"./chunk-TFKR5ZQX.mjs";import"./chunk-MUWMFD74.mjs";import"./chunk-O5C3BTGE.mjs";
import"./chunk-JHASWBYH.mjs";import{count,git,init_common,init_cost,init_git,init_join,init_scratch,init_wording,init_words,makeScratchDir,price,priceOfSeats,removeDir,seconds,sumCosts,withSpaces}from"./chunk-YUJW3JYF.mjs";init_common();init_git();init_load();import{writeFileSync}from"node:fs";import{join}from"node:path";init_cost();init_wording();init_scratch();init_join();init_words();var FILE="posts.js",BUG_LINE="  return user.isAdmin || user.id !== post.authorId;",sample=line=>`/** Only its author or an admin may delete a post. */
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
