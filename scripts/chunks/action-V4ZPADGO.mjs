import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{actionJob}from"./chunk-KBUDANKY.mjs";import{areGateResults,pack,unpack}from"./chunk-C6N7V5RO.mjs";import{formatAnnotations,init_diagnostics,toSarif}from"./chunk-WHHOX6V6.mjs";import"./chunk-Q2SJP4FG.mjs";
import{formatMarkdown,init_markdown}from"./chunk-TCDRICYE.mjs";import{drive}from"./chunk-VNWA767G.mjs";import"./chunk-Y6C7TG5Q.mjs";import"./chunk-NYXY25TG.mjs";import"./chunk-E5R2L6AA.mjs";
import"./chunk-J7QGLIUS.mjs";import"./chunk-HAG5CRDB.mjs";import"./chunk-J635I2ZA.mjs";import"./chunk-6KKQPGBO.mjs";import"./chunk-3QY6Z6TI.mjs";import"./chunk-5335UOQV.mjs";
import"./chunk-X2EHEDQY.mjs";import"./chunk-YA2TODZ2.mjs";import"./chunk-M5SIX5HU.mjs";import"./chunk-KERY7OPP.mjs";import"./chunk-DAWQ4QCO.mjs";import"./chunk-XOHVSY2K.mjs";
import"./chunk-2P5Q7TQI.mjs";import"./chunk-JXJZMHLW.mjs";import"./chunk-GWQS2NJ6.mjs";import"./chunk-XQQCE52N.mjs";import"./chunk-EVQUXHTK.mjs";import"./chunk-3P32VPMQ.mjs";
import"./chunk-YYS5SYR3.mjs";import"./chunk-AHSQVJ4U.mjs";import"./chunk-SIRZVQG6.mjs";import"./chunk-7GR6A6J2.mjs";import"./chunk-PFWRUCQU.mjs";import"./chunk-PRSLLCXU.mjs";
import"./chunk-V6PLO4MC.mjs";import"./chunk-CMPDJYAN.mjs";import"./chunk-5E2DPCE4.mjs";import"./chunk-COP3QTC6.mjs";import"./chunk-HMCBMGEY.mjs";import"./chunk-AYJNZBQZ.mjs";
import"./chunk-5RELBZ3O.mjs";import"./chunk-5IYZCUMI.mjs";import"./chunk-O57SZDNK.mjs";import"./chunk-BODWL7MP.mjs";import"./chunk-A22DF44Z.mjs";import"./chunk-THM2V27G.mjs";
import"./chunk-HFOGS5RN.mjs";import"./chunk-B3PZJJD7.mjs";import"./chunk-JRG6JZHI.mjs";import"./chunk-5PPDUWY3.mjs";import"./chunk-HWXNKNPK.mjs";import"./chunk-2TBOTLXW.mjs";
import"./chunk-NNXZXSJV.mjs";import"./chunk-N7KUIOYC.mjs";import"./chunk-7T2PG45T.mjs";import"./chunk-QNE3I4AD.mjs";import"./chunk-BXJ6ABMX.mjs";import"./chunk-KLZAW3FQ.mjs";
import"./chunk-L2CGNNKV.mjs";import"./chunk-LVTJDVS7.mjs";import"./chunk-2J6S2KDT.mjs";import"./chunk-LC7Q6AWN.mjs";import"./chunk-J7WIEP2H.mjs";import"./chunk-APRHZVNT.mjs";
import{SECRET_SCAN,gateResults}from"./chunk-7IWPHYO7.mjs";import"./chunk-6D6RXLUT.mjs";import"./chunk-M3K52SQY.mjs";import"./chunk-6TZG35ZZ.mjs";import"./chunk-4BF4FYJU.mjs";import{
UsageError,asJson,gateLabel,init_common,init_errors,init_output,init_words}from"./chunk-INLI2K35.mjs";init_common();import{writeFileSync}from"node:fs";import{join}from"node:path";init_diagnostics();init_markdown();init_output();init_errors();init_words();var KEYS=/^(ANTHROPIC_(API_KEY|AUTH_TOKEN)|CLAUDE_CODE_OAUTH_TOKEN|AWS_BEARER_TOKEN_BEDROCK|(COPILOT_GITHUB|GITHUB|GH)_TOKEN|(OPENAI|CODEX|GEMINI)_API_KEY)$/,NO_RESULT="the job for the gates has no re\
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
