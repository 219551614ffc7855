import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{checkBeyondLedger}from"./chunk-MAGQ7HKF.mjs";import{askAbout,init_standing as init_standing2}from"./chunk-YCVLIC5M.mjs";import{init_standing,openInTree,whyNotReady}from"./chunk-7CVCMC6E.mjs";
import{codeOfRepo,init_code}from"./chunk-ZQVBX4KA.mjs";import{init_open_findings,refuses}from"./chunk-R3YX4ESE.mjs";import"./chunk-MFJXWOWC.mjs";import"./chunk-TY57RKRE.mjs";import{
init_ledger,readLedger}from"./chunk-RKC6JXS3.mjs";import"./chunk-ILF5MPS5.mjs";import"./chunk-5NDAWKQZ.mjs";import"./chunk-HAIEZODA.mjs";import"./chunk-MXGK6OXZ.mjs";import"./chunk-LGIHSOV7.mjs";
import"./chunk-EB65ZIDF.mjs";import"./chunk-SK7GEHBU.mjs";import"./chunk-6QODB44M.mjs";import"./chunk-34XZ2PLF.mjs";import"./chunk-4QTCE3GL.mjs";import"./chunk-5WNOIQXC.mjs";
import{UNSTYLED,costOfBranch,count,dollars,entriesOf,hang,init_common,init_cost,init_facts,init_finding,init_git,init_plain,init_requirements,init_style,init_wording,init_words,isLeft,listed,oneLine,placeOf,
planOf,requirementLine,resolveCommit,shorten,tag}from"./chunk-CSTESHXX.mjs";init_common();init_code();init_git();init_cost();init_facts();init_finding();init_open_findings();init_requirements();init_standing();init_standing2();init_plain();init_style();init_wording();init_ledger();init_words();var MAX_LISTED=12,BRANCH={kind:"branch"};async function statusOf(repo,inHost=!1){let asked=askAbout(repo,BRANCH,{inWholeTree:!0}),{range,
branch,standing}=asked,readiness=standing.readiness(),unreviewed=unreviewedIn(repo,asked),open=openInTree(standing),edited=standing.findings().filter(known=>refuses(known)&&!known.hasCode&&known.finding.
id!==""),ledger=readLedger(repo),{usd,calls,unpriced}=costOfBranch(ledger,branch),[checked]=entriesOf(ledger,"checked",tag("checked on",branch)),entries=planOf(ledger,branch)?.entries??(checked?.fact.
tree===range.tree&&!checked.fact.hasPlan?checked.fact.entries:[]),{refusal,warnings}=await checkBeyondLedger(repo,BRANCH,asked),lacking=unreviewed.length>0?"Some of the change has not been reviewed.":
"No review has run the gates on this code.",reason=refusal??(readiness.is==="ready"?void 0:whyNotReady(readiness)??lacking),blocker=unreviewed.length===0&&open.find(known=>refuses(known)&&!known.isUndecided),
next=blocker?`${inHost?"fix":"show"} ${blocker.finding.id}`:reviewCommand(repo,range);return{version:1,branch:branch??null,base:range.base,tree:range.tree,ready:reason===void 0,unreviewed,findings:open.
map(brief),edited:edited.map(brief),backlog:open.filter(({putOffAt})=>putOffAt).map(brief),requirements:entries.filter(isLeft).map(({key,asked:asked2,item,status,file,line,tested,note})=>({asked:asked2,
item,status,file,line,tested,note,finding:open.find(known=>known.key===key)?.finding.id??null})),cost:{usd:calls>0&&calls===unpriced?null:usd,calls,unpriced},...reason!==void 0&&{reason,next:inHost?`/\
tribunal:${next}`:`tribunal ${next}`},warnings:[...warnings,...readiness.is==="ready"?readiness.skippedGates.map(skipped=>`In its review, ${skipped}.`):[]]}}function brief({finding:{id,severity,decision,
file,line,title}}){return{id,severity,decision,file,line,title}}function unreviewedIn(repo,{range,standing,wanted,unreadable}){let code=codeOfRepo(repo),pathsFrom=tree=>code.changed(tree,range.tree)?.
map(({path})=>path)??[],since=standing.readiness().is==="ready"?[]:pathsFrom(standing.readUpTo().tree),own=new Set(since.length>0?pathsFrom(range.baseTree):[]);return[...new Set([...since.filter(path=>wanted().
has(path)||!own.has(path)),...unreadable])].sort()}function reviewCommand(repo,{lacksForkPoint,baseTip,base}){return lacksForkPoint?"review --base REF":baseTip&&base!==resolveCommit(repo,"HEAD")?`revi\
ew --base ${baseTip.replace(/^refs\/(heads|remotes)\//,"")}`:"review"}function formatStatus(status,style=UNSTYLED){let{ready,branch,base,unreviewed,findings,edited,cost,reason,next,warnings}=status,row=(name,text)=>hang(
style.dim(name.padEnd(12)),12,oneLine(text),style),rows=(name,open)=>{let lines=open.slice(0,MAX_LISTED).map(finding=>{let{id,decision,severity,title}=finding;return`${id} ${decision==="deferred"?decision:
severity} ${placeOf(finding)} ${shorten(title,200)}`}),more=open.length>MAX_LISTED?[`and ${open.length-MAX_LISTED} more: see --json`]:[];return[...lines,...more].map((line,at)=>row(at===0?name:"",line))},
known=cost.usd===null?"not known":dollars(cost.usd),unknown=cost.usd!==null&&cost.unpriced>0?`, ${cost.unpriced} of them at no known price`:"",verdict=ready?style.green("READY"):style.yellow("NOT READ\
Y");return[`${style.bold(verdict)}  ${oneLine(branch??"a detached HEAD")}, since ${base.slice(0,8)}`,...reason?[hang("",0,oneLine(reason),style)]:[],...warnings.map(warning=>hang(style.yellow("! "),2,
oneLine(warning),style)),"",row("Unreviewed",listed(unreviewed,MAX_LISTED)||"nothing"),...findings.length>0?rows("Open",findings):[row("Open","nothing")],...rows("To confirm",edited),...status.requirements.
slice(0,MAX_LISTED).map((one,at)=>row(at===0?"Left to do":"",`${one.status} ${requirementLine(one)}`)),row("Cost",`${known}, for ${count(cost.calls,"call")} on this branch${unknown}`),row("Next",next??
"nothing: the change may go out")].join(`
`)}export{formatStatus,statusOf};
