import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{briefly,isMarked,markerOf,orWarn,packMemory}from"./chunk-NU5UNUFK.mjs";import{MAX_COMMENT_CHARS,code,fenced,formatMarkdown,init_markdown,prose,scriptFold}from"./chunk-A2WFBAAJ.mjs";import{
detailsOf,init_finding as init_finding2,replacementOf}from"./chunk-YNLTJEN7.mjs";import{asParagraphs,count,idNumber,init_common,init_cost,init_facts,init_finding,init_join,init_patch,init_quotes,
init_wording,init_words,isBlocker,numberLines,priceOfSeats,squeeze,sumCosts}from"./chunk-CSTESHXX.mjs";init_common();init_facts();init_finding();var COMMAND=/(?<=^[ \t]{0,3}|[.!?][ \t]{1,3}|[。！？][ \t]{0,3})(`?)\/tribunal(?![^\s:`])[ :]{0,3}([a-z]*)[:\s]*/gim,MISPLACED=/\s\/tribunal (dismiss|waive)\b/i,QUOTED=/^ {0,3}>.*|^ {0,3}(`{3,}|~{3,})[^`\n]*\n[\s\S]*?(?:^ {0,3}\1|(?![\s\S]))|<!--[\s\S]*?(?:-->|(?![\s\S]))/gm;
function commandsIn(body){let text=isMarked(body)?"":body.replace(QUOTED,""),matches=[...text.matchAll(COMMAND)];return matches.map(({0:start,1:tick,2:verb="",index},at)=>{let rest=text.slice(index+start.
length,matches[at+1]?.index);return{verb:verb.toLowerCase(),rest:(tick?rest.replace("`",""):rest).trim()}})}async function readOverrules(forge,said,head,warn){let asked=said.remarks.flatMap(comment=>overrulesIn(
comment,said,head)),rights=new Map;for(let author of new Set(asked.map(({comment})=>comment.author)))rights.set(author,await orWarn(`A comment by ${author} could not be checked`,warn,forge.canWrite(author)));
return asked.flatMap(overrule=>{let{comment,is}=overrule;if(rights.get(comment.author))return[overrule];if(rights.get(comment.author)===void 0||is==="dispute")return[];let what=overrule.is==="refused"?
overrule.what:is;return[{is:"refused",comment,what,why:"it takes write access to the repository"}]})}function overrulesIn(comment,said,head){let subject=said.threads.find(({id})=>id===comment.thread)?.
subject,commands=commandsIn(comment.body),refused=(what,why)=>({is:"refused",comment,what,why});return commands.length===0?subject&&isBlocker(subject.finding)&&!said.remembered?.memory.closed.includes(
comment.thread??0)?[{is:"dispute",comment,key:subject.key,reason:comment.body.trim()}]:MISPLACED.test(comment.body.replace(QUOTED,""))?[refused("command","it stands inside a sentence. Write it at the \
start of a line")]:[]:commands.map(({verb,rest})=>{let waive=`\`${waiverLine(head)}\``,dismiss=`\`/tribunal dismiss ${subject?"":"ID "}REASON\``;if(verb==="waive"){let[,commit,reason2]=/^`?([\da-f]{7,64})`?(?![^\s:,])[:,\s]*(.*)/is.
exec(rest)??[];return commit?head.startsWith(commit.toLowerCase())?reason2?{is:"waiver",comment,reason:reason2}:refused("waiver",`it gives no reason. Write ${waive}`):refused("waiver",`it is for anoth\
er commit, ${commit.slice(0,8)}. For this one, write ${waive}`):refused("waiver",`it names no commit. Write ${waive}`)}if(verb!=="dismiss")return refused("command",`the commands are ${dismiss} and ${waive}`);
let[,id="",reason]=/^(?:(F\d{1,6})\b[:,\s]*)?(.*)/is.exec(rest)??[],key=subject?.key??keyNamed(id.toUpperCase(),comment,said);return key?reason?{is:"dismissal",comment,key,subject,reason}:refused("dis\
missal",`it gives no reason. Write ${dismiss}`):refused("dismissal",`it names no finding of the summary. Write a new comment, ${dismiss}`)})}function keyNamed(id,comment,{summaries,remembered}){if(!remembered||
comment.thread===void 0&&comment.id<(summaries[0]?.id??0))return;let{findings,lastId,lastIdAt}=remembered.memory;return idNumber({id})<=(lastIdAt[comment.id]??lastId)?findings.find(one=>one.id===id)?.
key:void 0}var waiverLine=head=>`/tribunal waive ${head} REASON`;function refusalsIn(overrules){return overrules.flatMap(one=>one.is==="refused"?`A ${one.what} by ${one.comment.author} does not count:\
 ${one.why}.`:[])}init_common();init_cost();init_facts();init_quotes();init_finding2();init_markdown();init_wording();init_join();init_patch();init_words();var FIELD_CHARS=3e3,MAX_LISTED=15,HOW_TO_OVERRULE="To overrule a finding, reply `/tribunal dismiss REASON` in its thread, or comment `/tribunal dismiss ID REASON` here. That takes write access, and co\
unts from the next run. For the whole repository, use `tribunal dismiss ID --reason TEXT --share`.",OBEYED=/<!--(?=\s*tribunal)|^[ \t]*\/(?=[a-z][\w-]*(?:[ \t]|$))/gim,disarm=text=>text.replace(OBEYED,
"$&\u200B");function summaryText(report,memory){let[marker,...more]=packMemory(memory),fixed=memory.findings.toReversed().flatMap(({id,fixed:one})=>one?`${id} ${code(one.file,100)}: ${prose(one.title,
100)} (fixed in ${one.head.slice(0,8)})`:[]);fixed.length>MAX_LISTED&&fixed.splice(MAX_LISTED,1/0,`and ${fixed.length-MAX_LISTED} more`);let cost=priceOfSeats(sumCosts(memory.spent.map(seat=>seat.cost)),
memory.spent),foot=asParagraphs(fixed.length>0&&["**Fixed**",...fixed].join(`
- `),`**Cost** of all runs on this pull request: ${cost.replaceAll("$","\\$")}`,`Reviewed commit ${memory.head.slice(0,8)}. ${HOW_TO_OVERRULE}`),room=MAX_COMMENT_CHARS-marker.length-foot.length-10;return{
summary:`${marker}
${disarm(formatMarkdown({...report,cost:void 0},room)).slice(0,room)}

${foot}`,more:more.map(one=>`${one}
Tribunal keeps blockers here that its summary has no room for.`)}}function anchorOf({file,line,found,quote,code:cited=quote},patches){if(line===null||found==="nowhere")return;let end=line+cited.split(
`
`).length-1,words=squeeze(cited),overlaps=text=>text!==""&&(words.includes(text)||text.includes(words));for(let hunk of patches.flatMap(patch=>patch.path===file?patch.hunks.map(numberLines):[])){if(found===
"removed"){let removed=hunk.filter(({sign,newLine})=>sign==="-"&&Math.max(newLine,1)>=line&&newLine<=end).find(({text})=>overlaps(squeeze(text)))?.oldLine;if(removed)return{lines:{file,first:removed,last:removed,
isRemoved:!0},isExact:!1};continue}let shown=hunk.filter(({sign,newLine})=>sign!=="-"&&newLine>=line&&newLine<=end),[first,last]=[shown[0]?.newLine,shown.at(-1)?.newLine],isExact=first===line&&last===
end&&squeeze(shown.map(({text})=>text).join(""))===words;if(first&&last)return{lines:{file,first,last,isRemoved:!1},isExact}}}function threadText(subject,maySuggest){let{finding}=subject,replacement=maySuggest?
replacementOf(finding):void 0,details=detailsOf(finding).map(([label,text2])=>`- **${label}:** ${prose(text2,FIELD_CHARS)}`),text=asParagraphs(`**${finding.id} ${finding.severity}: ${prose(finding.title,
500)}**`,details.join(`
`),replacement!==void 0&&disarm(replacement)===replacement&&suggestion(replacement),scriptFold(finding),`To overrule this, reply \`/tribunal dismiss REASON\`.${isBlocker(finding)?" Triage weighs any o\
ther reply.":""}`);return`${markerOf("thread",{...subject,finding:briefly(finding)})}
${disarm(text)}`}var suggestion=text=>text===""?"```suggestion\n```":fenced(text).replace(`
`,`suggestion
`);function reviewText(threads,head){let blocking=threads.filter(({finding})=>isBlocker(finding)).length;return`Tribunal has ${count(threads.length,"new finding")} in ${head.slice(0,8)}, ${blocking} b\
locking. Its summary comment has the verdict.`}function answerText({id},text){return`${markerOf("answer",id)}
${disarm(prose(text,FIELD_CHARS))}`}function weighed({id,decision,severity,reason}){let now={rejected:"is closed",deferred:"is deferred",dismissed:"is dismissed",accepted:severity==="blocking"?"still \
blocks":`is now ${severity}`}[decision];return`Triage has weighed this, and ${id} ${now}: ${reason}`}export{commandsIn,readOverrules,waiverLine,refusalsIn,summaryText,anchorOf,threadText,reviewText,answerText,weighed};
