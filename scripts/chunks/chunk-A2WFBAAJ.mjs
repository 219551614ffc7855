import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{commandLine,detailsOf,init_finding as init_finding2,placeNote,standing,usefulScript}from"./chunk-YNLTJEN7.mjs";import{__esm,asLines,asParagraphs,count,failedGateLine,failedGates,gateStatus,
init_common,init_facts,init_finding,init_join,init_plain,init_verdict_kinds,init_wording,init_words,isBlocker,lastLine,listed,oneLine,placeOf,plain,requirementLine,requirementStatus,shorten,verdictLine}from"./chunk-CSTESHXX.mjs";function formatMarkdown(report,maxChars=MAX_COMMENT_CHARS){let{findings,gates,files,seats,rules=[],requirements=[],waiver,baseReason,base,round}=report,ruleNames=rules.map(path=>code(path,100)),filesFold=(status,words)=>{
let own=files.filter(file=>file.status===status),items=own.map(({path,reason})=>`- ${code(path)}${reason?`: ${prose(reason,300)}`:""}`);return fold(`${count(own.length,"file")} ${words}`,fit(items))},
head=[`## Tribunal: ${prose(verdictLine(report),500)}`,`Change: ${prose(baseReason,300)} (base ${code(base.slice(0,8))}, round ${round})`,waiver&&`**Waived by ${prose(waiver.by,100)}:** ${prose(waiver.
reason,500)}`,...[report.shortfalls,report.warnings].map(texts=>fit(texts.map(text=>`- \u26A0\uFE0F ${prose(text,800)}`))),fit(failedGates(gates).map(gateBlock),GATE_CHARS,`

`)],foot=[requirements.length>0?`**Requirements**
${fit(requirements.map(requirementItem),2*LIST_CHARS)}`:"",filesFold("unread","not read"),filesFold("skipped","skipped"),seats.length>0?`**Panel**
${fit(seats.map(seatItem))}`:"**Panel:** no model was called",gates.length>0?`**Gates:** ${fit(gates.map(gateItem),LIST_CHARS,", ")}`:"",rules.length>0?`**Rules:** ${listed(ruleNames,12)}`:"",`Run ${lastLine(
code(report.run),report)}`],room=maxChars-MARGIN_CHARS-[...head,...foot].join("").length,blockers=fit(findings.filter(isBlocker).map(blockerBlock),room,`

`),others=findings.filter(finding=>!isBlocker(finding)).map(findingItem),rest=fold(`${count(others.length,"finding")} not blocking`,fit(others,room-blockers.length));return asParagraphs(head,blockers,
rest,foot)}function fit(blocks,room=LIST_CHARS,separator=`
`){let shown=blocks.filter(block=>{let fits=block.length+separator.length<=room;return fits&&(room-=block.length+separator.length),fits}),missing=blocks.length-shown.length,note=missing>0&&`**${missing}\
 more did not fit.** \`tribunal show --json\` has them all.`;return asParagraphs(shown.join(separator),note)}function blockerBlock(blocker){let[repro,...details]=detailsOf(blocker).map(([label,text])=>`\
**${label}:** ${prose(text,FIELD_CHARS)}`),heading=`### ${blocker.id} ${prose(blocker.title,500)}`,quote=blocker.quote&&fenced(shorten(blocker.code??blocker.quote,FIELD_CHARS)),list=asLines(details.map(
detail=>`- ${detail}`));return asParagraphs(heading,place(blocker),repro,quote,list,scriptFold(blocker))}function scriptFold(finding){let script=usefulScript(finding);if(!script)return"";let how=`As ${code(
script.path)}, from the root: ${code(commandLine(script))}`;return fold("The script",`${how}

${fenced(shorten(script.content,LIST_CHARS))}`)}function findingItem(finding){let{id,decision,title,scenario,reason}=finding,detail=prose(decision==="accepted"?scenario:reason,500);return`- **${id} ${standing(
finding)}**, ${place(finding)}: ${prose(title,300)}${detail&&`
  - ${detail}`}`}function seatItem({name,status,model,servedModel}){let other=servedModel===null?" (unverified)":` as ${code(servedModel,100)}`,answered=`answered${servedModel===model?"":other}`;return`\
- ${prose(name,100)}: ${code(model,100)} ${status==="failed"?"**failed**":answered}`}function prose(text,maxChars){let pieces=[];for(let[word,quoted]of shorten(oneLine(text),maxChars).matchAll(/`([^`]+)`|[^ `]+|[ `]/g)){
let piece={text:quoted??word,isCode:ACTIVE.test(word)},last=pieces.at(-1);last?.isCode===piece.isCode?last.text+=piece.text:pieces.push(piece)}let escaped=words=>words.replace(/[\\*_[\]<>&~|#]|^[-+]|(?<=^\d+)[.)]/g,
"\\$&");return pieces.map(piece=>piece.isCode?span(piece.text):escaped(piece.text)).join("")}function fenced(text){let{inner,ticks}=delimit(plain(text.trimEnd()),3);return`${ticks}
${inner}
${ticks}`}function span(text){let{inner,ticks}=delimit(text,1);return ticks.length>1||inner===""?`${ticks} ${inner} ${ticks}`:ticks+inner+ticks}function delimit(text,least){let inner=text.replace(/(`{20})`+/g,
"$1\u2026"),length=(inner.match(/`+/g)??[]).reduce((most,row)=>Math.max(most,row.length+1),least);return{inner,ticks:"`".repeat(length)}}var MAX_COMMENT_CHARS,MARGIN_CHARS,LIST_CHARS,GATE_CHARS,FIELD_CHARS,
ACTIVE,fold,place,gateBlock,gateItem,requirementItem,code,init_markdown=__esm({"src/report/markdown.ts"(){init_common();init_facts();init_finding();init_verdict_kinds();init_join();init_words();init_finding2();
init_plain();init_wording();MAX_COMMENT_CHARS=65536,MARGIN_CHARS=1e3,LIST_CHARS=5e3,GATE_CHARS=12e3,FIELD_CHARS=3e3,ACTIVE=/[@$`]|:\/\/|www\.|#\d|gh-\d|:[\w+-]+:/i;fold=(summary,body)=>body&&`<details\
>
<summary>${summary}</summary>

${body}

</details>`,place=finding=>code(placeOf(finding))+placeNote(finding),gateBlock=gate=>asParagraphs(prose(failedGateLine(gate),500),gate.output?.trim()&&fenced(gate.output.slice(-FIELD_CHARS))),gateItem=
gate=>`${prose(gate.name,100)}${gate.dir?` in ${code(gate.dir)}`:""} ${gateStatus(gate)}`,requirementItem=one=>`- [${one.status==="met"?"x":" "}] **${requirementStatus(one)}** ${prose(requirementLine(
one),600)}`;code=(text,maxChars=300)=>span(shorten(oneLine(text),maxChars))}});export{MAX_COMMENT_CHARS,formatMarkdown,scriptFold,prose,code,fenced,init_markdown};
