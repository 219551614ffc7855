import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{askAbout,init_standing}from"./chunk-YCVLIC5M.mjs";import{codeOfRepo,init_code}from"./chunk-ZQVBX4KA.mjs";import{asJudged,claimsIn,dismissalNaming,holdsFix,idIn,init_open_findings,init_sides,
init_sites,nearestOf,sidesOf,statementsIn,storiesOf,storyNamed}from"./chunk-R3YX4ESE.mjs";import{init_ledger,readLedger}from"./chunk-RKC6JXS3.mjs";import{formatFinding,init_text}from"./chunk-DI6G7MQ7.mjs";
import{UNSTYLED,UsageError,__esm,asLines,digest,dismissalsIn,init_common,init_digest,init_errors,init_facts,init_join,init_quotes,init_reports,init_style,init_words,isBlocker,shorten,squeeze,storedReports,
tagsOf,unlessUsageError}from"./chunk-CSTESHXX.mjs";function backlogIds(ledger){let keys=ledger.tagged("put-off").map(({subject})=>subject),copies=new Map,ids=new Map;for(let[key,story]of storiesOf(ledger,new Set(keys.reverse()))){let putOff=story.find(
({fact:fact2})=>tagsOf(fact2).includes("put-off"))?.seq??0,fact=statementsIn(story).findLast(({seq})=>seq<=putOff)?.fact;if(!fact)continue;let{file,code,quote,title}=fact.finding,cited=digest(file,squeeze(
code??quote)||title),copy=(copies.get(fact.run+cited)??0)+1;copies.set(fact.run+cited,copy);let[given]=story.flatMap(told=>told.fact.kind==="put-off"&&told.fact.entry||[]);ids.set(key,given??`B${digest(
cited,copy).slice(0,8)}`)}return ids}function findFinding(repo,id){let ledger=readLedger(repo),[inBacklog]=/^b/i.test(id)&&[...backlogIds(ledger)].find(([,own])=>isSameId(id,own))||[],story=(inBacklog?
storiesOf(ledger,new Set([inBacklog])).get(inBacklog):storyNamed(ledger,id))??[],statements=statementsIn(story).map(({fact:fact2})=>fact2),latest=statements.at(-1);if(!latest)throw new UsageError(`Thi\
s clone has no finding ${shorten(id,40)}. \`tribunal status\` or /tribunal:status lists the open ones, and \`show\` those of the last review.`);let{key}=latest,asked=unlessUsageError(()=>askAbout(repo,
{kind:"branch"},{inWholeTree:!0})),known=asked?.standing.findings().find(one=>one.key===key),sides=asked&&sidesOf(codeOfRepo(repo),{...asked.range,branch:asked.branch}),fact=known?.from??(sides&&fixMadeAgain(
story,sides))??latest,judged=known?{...known.finding,origin:fact.finding.origin}:asJudged(fact,idIn(story)),dismissal=dismissalNaming(fact,dismissalsIn(ledger)),finding=dismissal?{...judged,decision:"\
dismissed",reason:dismissal.reason}:judged,script=statements.findLast(one=>one.finding.repro)?.finding.repro,heldBy=known?.hasCode?asked?.range.tree:void 0;return{key,story,latest,fact,finding,dismissal,
script,heldBy}}function fixMadeAgain(story,sides){let statements=statementsIn(story).map(({fact})=>fact),fixes=statements.filter(fact=>fact.kind==="decided").filter(({finding})=>finding.fixed),nearest=fixes.
length>0&&fixes.at(-1)!==statements.at(-1)&&nearestOf(claimsIn(story),sides);if(!nearest)return;let isInBase=fix=>nearest.is==="base"&&fix&&holdsFix(fix,nearest.site,sides,"after",!0);return fixes.findLast(
({fix,site})=>site.tree===sides.tree||isInBase(fix))}function storyOf(repo,id,style=UNSTYLED){let found=findFinding(repo,id),{story,latest,fact,dismissal}=found,finding={...found.finding,repro:found.script},
history=story.flatMap(told=>"at"in told.fact?{at:told.fact.at,event:eventOf(told.fact)}:[]);dismissal&&history.push({at:dismissal.dismissedAt,event:`Dismissed (${dismissal.id}): ${dismissal.reason}`});
let isOpenAgain=isBlocker(finding)&&latest.kind==="decided"&&!isBlocker(latest.finding),text=asLines(formatFinding(finding,style),`
    History`,history.map(({at,event})=>style.wrap(event,`    ${style.dim(at.slice(0,10))}  `,16)),isOpenAgain&&"    It is open again: the code that is checked out lacks that fix."),[report=bareReport(
found)]=fact.run?storedReports(repo,()=>{},fact.run):[];return{text,report:{...report,findings:[finding],history}}}function eventOf(fact){if(fact.kind==="disputed")return`Disputed by ${fact.by}: ${fact.
reason}`;if(!("finding"in fact))return ENDINGS[fact.kind];let where=`${fact.site.branch?` on ${fact.site.branch}`:""} (run ${fact.run})`,{seats,severity,repro}=fact.finding;if(fact.kind==="raised")return`\
Reported as ${severity} by ${seats.join(", ")||"the rework check"}${where}.`;let{decision,fixed,reason}=fact.finding,decided=decision==="accepted"?`accepted it as ${severity}`:`${decision} it`;return`\
Triage ${fixed?"closed it as fixed":decided}${where}: ${reason}${repro?SCRIPT_NOTES[repro.status]:""}`}function bareReport({fact:{run,at,site},finding}){let verdict=isBlocker(finding)?"rework":"incomp\
lete",change={tree:site.tree,base:site.baseTree,baseReason:"the change that it was found in",paths:[]};return{version:1,run,verdict,...change,...{round:1,startedAt:at,durationMs:0,stale:!1,degraded:!1,
triage:"done"},...{gates:[],seats:[],files:[],findings:[],shortfalls:[]},warnings:["This worktree does not have that run's report."]}}var SCRIPT_NOTES,ENDINGS,isSameId,init_story=__esm({"src/actions/s\
tory.ts"(){init_common();init_code();init_facts();init_open_findings();init_quotes();init_sides();init_sites();init_standing();init_style();init_text();init_ledger();init_reports();init_digest();init_errors();
init_join();init_words();SCRIPT_NOTES={reproduced:" Its script showed the defect.","also-on-base":" Its script showed the defect, on the base too.",refuted:" Its script passed.",inconclusive:" Its scr\
ipt showed nothing either way.","not-run":""},ENDINGS={"put-off":"Its task ended with it unfixed.",lapsed:"It was closed: the scope was replaced, or the item was put off.",cleared:"Cleared from the ba\
cklog."},isSameId=(one,other)=>one.toLowerCase()===other?.toLowerCase()}});export{isSameId,backlogIds,findFinding,fixMadeAgain,storyOf,init_story};
