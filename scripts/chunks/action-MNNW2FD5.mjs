import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{actionJob}from"./chunk-74A7HJG4.mjs";import{areGateResults,pack,unpack}from"./chunk-NU5UNUFK.mjs";import{formatAnnotations,init_diagnostics,toSarif}from"./chunk-ZLMZY2C4.mjs";import"./chunk-ZWIEKR4I.mjs";
import{formatMarkdown,init_markdown}from"./chunk-A2WFBAAJ.mjs";import{drive}from"./chunk-2AJSMV6H.mjs";import"./chunk-77RFUPVL.mjs";import"./chunk-2GRCEXVH.mjs";import"./chunk-CXFD6VJ5.mjs";
import"./chunk-3YOFGVHX.mjs";import"./chunk-LJDZKMR6.mjs";import"./chunk-IJ2QSNE4.mjs";import"./chunk-H7NTJKA5.mjs";import"./chunk-ULKOE7GF.mjs";import"./chunk-CBEBYB62.mjs";
import"./chunk-3SRBKNJA.mjs";import"./chunk-524D2YVJ.mjs";import"./chunk-JB34RKWL.mjs";import"./chunk-CSWUEM2P.mjs";import"./chunk-Z4RRRR2R.mjs";import"./chunk-IMI4CQRF.mjs";
import"./chunk-35LPTTRO.mjs";import"./chunk-UAHZISNP.mjs";import"./chunk-5VWCFPCI.mjs";import"./chunk-GT4JR2MJ.mjs";import"./chunk-TCRVPFBI.mjs";import"./chunk-JKTKSDMV.mjs";
import"./chunk-UC2EOVU7.mjs";import"./chunk-QG7J247R.mjs";import"./chunk-D6RKB57I.mjs";import"./chunk-ZJ6TVES6.mjs";import"./chunk-MXTCWNH4.mjs";import"./chunk-MK5KMT45.mjs";
import"./chunk-JZNRA7EY.mjs";import"./chunk-M4YY3CXI.mjs";import"./chunk-I2AXNDBF.mjs";import"./chunk-2JDIMK7R.mjs";import"./chunk-XJ53YV75.mjs";import"./chunk-LPJQ4PRV.mjs";
import"./chunk-CSKQMMVV.mjs";import"./chunk-7CVCMC6E.mjs";import"./chunk-ZQVBX4KA.mjs";import"./chunk-R3YX4ESE.mjs";import"./chunk-MFJXWOWC.mjs";import"./chunk-TY57RKRE.mjs";
import"./chunk-RKC6JXS3.mjs";import"./chunk-ILF5MPS5.mjs";import"./chunk-5NDAWKQZ.mjs";import"./chunk-HAIEZODA.mjs";import"./chunk-MXGK6OXZ.mjs";import"./chunk-LGIHSOV7.mjs";
import"./chunk-EB65ZIDF.mjs";import"./chunk-SK7GEHBU.mjs";import"./chunk-6QODB44M.mjs";import"./chunk-34XZ2PLF.mjs";import"./chunk-FVEZR67Q.mjs";import"./chunk-4QTCE3GL.mjs";
import"./chunk-5WNOIQXC.mjs";import"./chunk-Z6BIRLWK.mjs";import"./chunk-L4UBX3R3.mjs";import"./chunk-YVHLB2XH.mjs";import"./chunk-5ZA6EDZU.mjs";import"./chunk-MSURYDEP.mjs";
import{SECRET_SCAN,gateResults}from"./chunk-I46IK32L.mjs";import"./chunk-2ENJVG6K.mjs";import"./chunk-AJNLYOEB.mjs";import"./chunk-YNLTJEN7.mjs";import"./chunk-NWGYFDEL.mjs";import{
UsageError,asJson,gateLabel,init_common,init_errors,init_output,init_words}from"./chunk-CSTESHXX.mjs";init_common();import{writeFileSync}from"node:fs";import{join}from"node:path";init_diagnostics();init_markdown();init_output();init_errors();init_words();var KEYS=/^(ANTHROPIC_(API_KEY|AUTH_TOKEN)|CLAUDE_CODE_OAUTH_TOKEN|AWS_BEARER_TOKEN_BEDROCK|(COPILOT_GITHUB|GITHUB|GH)_TOKEN|(OPENAI|CODEX|GEMINI)_API_KEY)$/,NO_RESULT="the job for the gates has no re\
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
