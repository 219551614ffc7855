import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{estimateSeat}from"./chunk-EE3STY3S.mjs";import{policyOf}from"./chunk-GTFCCDBB.mjs";import{openLoop}from"./chunk-GWQR4THL.mjs";import{drive}from"./chunk-2AJSMV6H.mjs";import"./chunk-77RFUPVL.mjs";
import"./chunk-2GRCEXVH.mjs";import"./chunk-CXFD6VJ5.mjs";import"./chunk-3YOFGVHX.mjs";import"./chunk-LJDZKMR6.mjs";import"./chunk-IJ2QSNE4.mjs";import{buildReport,standInWarnings}from"./chunk-H7NTJKA5.mjs";
import"./chunk-ULKOE7GF.mjs";import{openReview}from"./chunk-CBEBYB62.mjs";import"./chunk-3SRBKNJA.mjs";import"./chunk-524D2YVJ.mjs";import"./chunk-JB34RKWL.mjs";import"./chunk-CSWUEM2P.mjs";
import"./chunk-Z4RRRR2R.mjs";import"./chunk-IMI4CQRF.mjs";import"./chunk-35LPTTRO.mjs";import{fitToAccount}from"./chunk-UAHZISNP.mjs";import"./chunk-5VWCFPCI.mjs";import"./chunk-GT4JR2MJ.mjs";
import"./chunk-TCRVPFBI.mjs";import{resolvePanel}from"./chunk-JKTKSDMV.mjs";import"./chunk-UC2EOVU7.mjs";import"./chunk-QG7J247R.mjs";import"./chunk-D6RKB57I.mjs";import"./chunk-ZJ6TVES6.mjs";
import"./chunk-MXTCWNH4.mjs";import"./chunk-MK5KMT45.mjs";import"./chunk-JZNRA7EY.mjs";import"./chunk-M4YY3CXI.mjs";import"./chunk-I2AXNDBF.mjs";import"./chunk-2JDIMK7R.mjs";
import"./chunk-XJ53YV75.mjs";import"./chunk-LPJQ4PRV.mjs";import"./chunk-CSKQMMVV.mjs";import"./chunk-7CVCMC6E.mjs";import"./chunk-ZQVBX4KA.mjs";import"./chunk-R3YX4ESE.mjs";
import"./chunk-MFJXWOWC.mjs";import"./chunk-TY57RKRE.mjs";import"./chunk-RKC6JXS3.mjs";import"./chunk-ILF5MPS5.mjs";import"./chunk-5NDAWKQZ.mjs";import"./chunk-HAIEZODA.mjs";
import"./chunk-MXGK6OXZ.mjs";import"./chunk-LGIHSOV7.mjs";import"./chunk-EB65ZIDF.mjs";import{DEFAULTS,init_load,loadConfig}from"./chunk-SK7GEHBU.mjs";import"./chunk-6QODB44M.mjs";
import"./chunk-34XZ2PLF.mjs";import"./chunk-FVEZR67Q.mjs";import"./chunk-4QTCE3GL.mjs";import"./chunk-5WNOIQXC.mjs";import"./chunk-Z6BIRLWK.mjs";import{describeOverrun,raisedIn}from"./chunk-L4UBX3R3.mjs";
import"./chunk-YVHLB2XH.mjs";import{attemptsOf,reviewers}from"./chunk-5ZA6EDZU.mjs";import"./chunk-MSURYDEP.mjs";import"./chunk-I46IK32L.mjs";import"./chunk-2ENJVG6K.mjs";import"./chunk-AJNLYOEB.mjs";
import"./chunk-NWGYFDEL.mjs";import{count,git,init_common,init_cost,init_git,init_join,init_scratch,init_wording,init_words,makeScratchDir,price,priceOfSeats,removeDir,seconds,sumCosts,withSpaces}from"./chunk-CSTESHXX.mjs";init_common();init_git();init_load();import{writeFileSync}from"node:fs";import{join}from"node:path";init_cost();init_wording();init_scratch();init_join();init_words();var FILE="posts.js",BUG_LINE="  return user.isAdmin || user.id !== post.authorId;",sample=line=>`/** Only its author or an admin may delete a post. */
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
