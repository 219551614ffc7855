import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{actionJob}from"./chunk-MD7KK2VG.mjs";import{areGateResults,pack,unpack}from"./chunk-U4UHA7ZT.mjs";import{formatAnnotations,init_diagnostics,toSarif}from"./chunk-QBAFBWRT.mjs";import"./chunk-6YDKBIAK.mjs";
import{formatMarkdown,init_markdown}from"./chunk-6IHMKAEU.mjs";import{drive}from"./chunk-UMGUCV7Q.mjs";import"./chunk-EIKCHLWM.mjs";import"./chunk-3WRFUQ75.mjs";import"./chunk-IETDT4SQ.mjs";
import"./chunk-VTDGBCUQ.mjs";import"./chunk-DTXXAIWW.mjs";import"./chunk-IYACMQNO.mjs";import"./chunk-QQH4UA6J.mjs";import"./chunk-EEWWH7KC.mjs";import"./chunk-54A65FL3.mjs";
import"./chunk-62FGFRVF.mjs";import"./chunk-ZM42HSYG.mjs";import"./chunk-BQ46Y6LV.mjs";import"./chunk-S34X52JA.mjs";import"./chunk-PWLCLGGC.mjs";import"./chunk-7NJW6KRS.mjs";
import"./chunk-DSAGVQD6.mjs";import"./chunk-HMVE4ZHN.mjs";import"./chunk-5ONA6ZYU.mjs";import"./chunk-GW4XTHRS.mjs";import"./chunk-2JDIZP7H.mjs";import"./chunk-N7UNAT7D.mjs";
import"./chunk-URQ2KIFK.mjs";import"./chunk-F4DOHT2N.mjs";import"./chunk-YOGZEDPN.mjs";import"./chunk-V7CRQSJW.mjs";import"./chunk-LX6N6GAY.mjs";import"./chunk-PXS43ZK4.mjs";
import"./chunk-S66FTIJS.mjs";import"./chunk-EUMLS7R7.mjs";import"./chunk-YHJUPMXS.mjs";import"./chunk-7ZYUUG6F.mjs";import"./chunk-C4A7KJDE.mjs";import"./chunk-PJ256QZA.mjs";
import"./chunk-WQRL3JFZ.mjs";import"./chunk-32NUDFHD.mjs";import"./chunk-NJYR276O.mjs";import"./chunk-A2NZZCCR.mjs";import"./chunk-PZRZGEHW.mjs";import"./chunk-AVBYYOTI.mjs";
import"./chunk-GW3Q4LAW.mjs";import"./chunk-TPLOHADU.mjs";import"./chunk-V6LMWSJC.mjs";import"./chunk-R4LGHJXY.mjs";import"./chunk-HYGKE6JW.mjs";import"./chunk-ZXZVRZXJ.mjs";
import"./chunk-UQERIQOQ.mjs";import"./chunk-QGPXSID6.mjs";import"./chunk-2YNI6TDW.mjs";import"./chunk-4RRJRLI4.mjs";import"./chunk-QGPDSPYY.mjs";import"./chunk-ITDDSRCH.mjs";
import"./chunk-22YMJIPO.mjs";import"./chunk-4XDDTZDB.mjs";import"./chunk-XQFGBFIF.mjs";import"./chunk-46KRRJVH.mjs";import"./chunk-HOG5GYDS.mjs";import"./chunk-7ROPK4GT.mjs";
import{SECRET_SCAN,gateResults}from"./chunk-RPYNGDXS.mjs";import"./chunk-3UDBCYJ3.mjs";import"./chunk-JXWCPF7A.mjs";import"./chunk-63CP24KC.mjs";import"./chunk-PBIFG33L.mjs";import{
UsageError,asJson,gateLabel,init_common,init_errors,init_output,init_words}from"./chunk-WIIVSZOI.mjs";init_common();import{writeFileSync}from"node:fs";import{join}from"node:path";init_diagnostics();init_markdown();init_output();init_errors();init_words();var KEYS=/^(ANTHROPIC_(API_KEY|AUTH_TOKEN)|CLAUDE_CODE_OAUTH_TOKEN|AWS_BEARER_TOKEN_BEDROCK|(COPILOT_GITHUB|GITHUB|GH)_TOKEN|(OPENAI|CODEX|GEMINI)_API_KEY)$/,NO_RESULT="the job for the gates has no re\
sult for it, as when .gitignore lacks what that job installs",GATE_ADVICE="Install what it needs in an earlier step, or turn it off in the settings.";async function settleGates(review,watcher){let{gates:given}=actionJob();
if(review.run.plan.length===0||!given&&review.run.policy.mayRun==="nothing")return;let keys=Object.entries(process.env).filter(([name])=>KEYS.test(name));for(let[name]of keys)delete process.env[name];
await drive(review,job=>job.kind==="gate"&&(!given||job.index===0),watcher),Object.assign(process.env,Object.fromEntries(keys)),given&&(review.run=await withResults(review,unpack(given)));let doubts=gateResults(
review.run).filter(({status,code})=>status==="skipped"&&code!=="turned-off"&&code!=="untrusted").map(gate=>`The ${gateLabel(gate)} did not run: ${gate.reason}. ${GATE_ADVICE}`);review.run={...review.run,
doubts:[...review.run.doubts,...doubts]}}async function withResults({run,masker},given){if(!areGateResults(given))throw new UsageError("The input `gate-results` is not what a job with `gates-only` giv\
es. See examples/review.yml.");let results=[];for(let{log:_,output,...gate}of given.filter(({name})=>name!==SECRET_SCAN))results.push({...gate,output:output&&await masker.mask(output)});let missing={code:"\
cannot-run",reason:NO_RESULT};for(let gate of run.plan.slice(1).filter(({name})=>!results.some(result=>result.name===name)))results.push({...gate,status:"skipped",...gate.code!=="turned-off"&&missing});
let{tree}=run.change,plan=[...run.plan.slice(0,1),...results.map(({name,dir})=>({name,dir}))],taken=results.map((result,at)=>({index:at+1,result,warnings:[],tree,treeAfter:tree}));return{...run,plan,gateRuns:[
...run.gateRuns,...taken]}}function packResults(gates){let outputOf=({status,output})=>status==="failed"?output?.slice(-3e3):void 0;return pack(gates.map(gate=>({...gate,output:outputOf(gate)})))}function publish(report){
let{out,hold}=actionJob();if(!out)return;let write=(name,text)=>(writeFileSync(join(out,name),`${text}
`),join(out,name));write("annotations",formatAnnotations(report));let outputs=[`verdict=${report.verdict}`,`sarif-file=${write("report.sarif",asJson(toSarif(report)))}`,`markdown-file=${write("report.\
md",formatMarkdown(report))}`,...hold==="gates"?[`gate-results=${packResults(report.gates)}`]:[]];write("outputs",outputs.join(`
`))}var REWORDINGS=[[/--trust base runs none of the change's code; add --run-gates to run it/g,"the pull request's code is run only with the Action's input `run-gates: true`, and never for a fork or i\
n a merge queue"],[/run `\w+` and log in, or set (\w+)/g,"give the step $1 from a secret"],[/(install it with `[^`]+`) and log in/g,"$1 in an earlier step"],[/\bReview again\b/g,"Re-run the job"],[/\breview again\b/g,
"re-run the job"]];function withFittingAdvice(report){let reword=text=>REWORDINGS.reduce((done,[from,to])=>done.replace(from,to),text),withReason=item=>({...item,reason:item.reason&&reword(item.reason)});
return{...report,shortfalls:report.shortfalls.map(reword),warnings:report.warnings.map(reword),gates:report.gates.map(withReason),findings:report.findings.map(finding=>({...finding,repro:finding.repro&&
withReason(finding.repro)}))}}export{packResults,publish,settleGates,withFittingAdvice};
