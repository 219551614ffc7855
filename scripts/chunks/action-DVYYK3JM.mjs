import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{actionJob}from"./chunk-PEW5NZH7.mjs";import{areGateResults,pack,unpack}from"./chunk-33LDIEWD.mjs";import{formatAnnotations,init_diagnostics,toSarif}from"./chunk-7NWIXRJN.mjs";import"./chunk-B7RKO3MJ.mjs";
import{formatMarkdown,init_markdown}from"./chunk-DQMREEBM.mjs";import{drive}from"./chunk-CBPZPCLR.mjs";import"./chunk-DHQWOZHW.mjs";import"./chunk-AWUFAPEZ.mjs";import"./chunk-TJFISEP7.mjs";
import"./chunk-YIKITHXP.mjs";import"./chunk-EHHRGZCR.mjs";import"./chunk-LU4VCVUA.mjs";import"./chunk-3KEJI5LZ.mjs";import"./chunk-OYMIXBTT.mjs";import"./chunk-MHYSYJVZ.mjs";
import"./chunk-G37XAMKO.mjs";import"./chunk-QZSEBZPH.mjs";import"./chunk-LCBD2NVY.mjs";import"./chunk-IJ3VPW3V.mjs";import"./chunk-BOSRJ7BO.mjs";import"./chunk-Y3XOIXWB.mjs";
import"./chunk-WJ4OHDGU.mjs";import"./chunk-BUW6M242.mjs";import"./chunk-KIAKD4LL.mjs";import"./chunk-AVDFCX3B.mjs";import"./chunk-HDBWR4H3.mjs";import"./chunk-X52RH3KM.mjs";
import"./chunk-GXXECU5L.mjs";import"./chunk-GUXKHQND.mjs";import"./chunk-CFJSNZU4.mjs";import"./chunk-6RJC6PGS.mjs";import"./chunk-O47ERQ37.mjs";import"./chunk-UMXJ4KF5.mjs";
import"./chunk-IMFARCN3.mjs";import"./chunk-KLN2ZCP6.mjs";import"./chunk-YWWNK7MH.mjs";import"./chunk-LGQ54RWV.mjs";import"./chunk-PRCZJDUH.mjs";import"./chunk-5O3KKUSI.mjs";
import"./chunk-IXTZJFWX.mjs";import"./chunk-3USAYZ3H.mjs";import"./chunk-34TO4I3K.mjs";import"./chunk-IELMKEDN.mjs";import"./chunk-MANECLM7.mjs";import"./chunk-26DR5FDH.mjs";
import"./chunk-GSN545FO.mjs";import"./chunk-4AVNF6GT.mjs";import"./chunk-A62D6ZST.mjs";import"./chunk-CX34ILDF.mjs";import"./chunk-6HKR2KLI.mjs";import"./chunk-IP3BSSII.mjs";
import"./chunk-Q2PLDVCA.mjs";import"./chunk-GSBFTF64.mjs";import"./chunk-ONFNGP33.mjs";import"./chunk-K5LIJ3WH.mjs";import"./chunk-DZHQP5P5.mjs";import"./chunk-FGSKCUNI.mjs";
import"./chunk-LIMQOUGQ.mjs";import"./chunk-REIGWOPP.mjs";import"./chunk-NWNA45NJ.mjs";import"./chunk-KWLMPO6N.mjs";import"./chunk-4FV2ASAR.mjs";import"./chunk-WHBP3KRB.mjs";
import{SECRET_SCAN,gateResults}from"./chunk-TFKR5ZQX.mjs";import"./chunk-MUWMFD74.mjs";import"./chunk-O5C3BTGE.mjs";import"./chunk-LMBCGAGB.mjs";import"./chunk-JHASWBYH.mjs";import{
UsageError,asJson,gateLabel,init_common,init_errors,init_output,init_words}from"./chunk-YUJW3JYF.mjs";init_common();import{writeFileSync}from"node:fs";import{join}from"node:path";init_diagnostics();init_markdown();init_output();init_errors();init_words();var KEYS=/^(ANTHROPIC_(API_KEY|AUTH_TOKEN)|CLAUDE_CODE_OAUTH_TOKEN|AWS_BEARER_TOKEN_BEDROCK|(COPILOT_GITHUB|GITHUB|GH)_TOKEN|(OPENAI|CODEX|GEMINI)_API_KEY)$/,NO_RESULT="the job for the gates has no re\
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
