import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{detailsOf,failedGateLine,verdictLine}from"./chunk-KL7ZSO3M.mjs";import"./chunk-BDPWYNMV.mjs";import{placeNote,seconds,standing}from"./chunk-M6DAQDGJ.mjs";import"./chunk-IYXKJYHY.mjs";
import{oneLine,plain}from"./chunk-7V35S2PJ.mjs";import{isBlocker,placeOf}from"./chunk-UYNVTLBZ.mjs";import{failedGates}from"./chunk-BIISKV35.mjs";import"./chunk-RDA276LP.mjs";import"./chunk-VHUK5FIR.mjs";
import"./chunk-ACM62VXO.mjs";import{count,shorten}from"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";var ACTIVE=/[@$`]|:\/\/|www\.|#\d|gh-\d|:[\w+-]+:/i;function prose(text,maxChars){let pieces=[];for(let[word,quoted]of shorten(oneLine(text),maxChars).matchAll(/`([^`]+)`|[^ `]+|[ `]/g)){let piece={text:quoted??
word,isCode:ACTIVE.test(word)},last=pieces.at(-1);last?.isCode===piece.isCode?last.text+=piece.text:pieces.push(piece)}return pieces.map(piece=>piece.isCode?span(piece.text):escaped(piece.text)).join(
"")}function code(text,maxChars=300){return span(shorten(oneLine(text),maxChars))}function fenced(text){let{inner,ticks}=delimit(plain(text.trimEnd()),3);return`${ticks}
${inner}
${ticks}`}function escaped(text){return text.replace(/[\\*_[\]<>&~|#]|^[-+]|(?<=^\d+)[.)]/g,"\\$&")}function span(text){let{inner,ticks}=delimit(text,1),pad=ticks.length>1||inner===""?" ":"";return ticks+
pad+inner+pad+ticks}function delimit(text,least){let inner=text.replace(/(`{20})`+/g,"$1\u2026"),length=(inner.match(/`+/g)??[]).reduce((most,row)=>Math.max(most,row.length+1),least);return{inner,ticks:"\
`".repeat(length)}}var ROOM_CHARS=64536,LIST_CHARS=5e3,GATE_CHARS=12e3,FIELD_CHARS=3e3;function formatMarkdown(report){let{findings,gates,files,seats,baseReason,base,round,run,durationMs}=report,unread=files.filter(({status})=>status===
"unread"),skipped=files.filter(({status})=>status==="skipped"),notes=[...report.shortfalls,...report.warnings].map(note=>`- \u26A0\uFE0F ${prose(note,800)}`),head=[`## Tribunal: ${prose(verdictLine(report),
500)}`,`Change: ${prose(baseReason,300)} (base ${code(base.slice(0,8))}, round ${round})`,fit(notes,LIST_CHARS),fit(failedGates(gates).map(gateBlock),GATE_CHARS,`

`)],foot=[fold(`${count(unread.length,"file")} not read`,fit(unread.map(fileItem),LIST_CHARS)),fold(`${count(skipped.length,"file")} skipped`,fit(skipped.map(fileItem),LIST_CHARS)),seats.length>0?`**P\
anel**
${fit(seats.map(seatItem),LIST_CHARS)}`:"**Panel:** no model was called",gates.length>0?`**Gates:** ${fit(gates.map(gateItem),LIST_CHARS,", ")}`:"",`Run ${code(run)}, ${seconds(durationMs)}`],room=ROOM_CHARS-
[...head,...foot].join("").length,blockers=fit(findings.filter(isBlocker).map(blockerBlock),room,`

`),others=findings.filter(finding=>!isBlocker(finding)),rest=fold(`${count(others.length,"finding")} not blocking`,fit(others.map(findingItem),room-blockers.length));return[...head,blockers,rest,...foot].
filter(Boolean).join(`

`)}function fit(blocks,maxChars,separator=`
`){let shown=[],room=maxChars;for(let block of blocks)block.length+separator.length>room||(room-=block.length+separator.length,shown.push(block));let missing=blocks.length-shown.length,note=missing>0?
`

**${missing} more did not fit.** \`tribunal show --json\` has them all.`:"";return(shown.join(separator)+note).trimStart()}function fold(summary,body){return body&&`<details>
<summary>${summary}</summary>

${body}

</details>`}function gateBlock(gate){let output=gate.output?.trim()?`

${fenced(gate.output.slice(-FIELD_CHARS))}`:"";return prose(failedGateLine(gate),500)+output}function blockerBlock(blocker){return[`### ${blocker.id} ${prose(blocker.title,500)}`,place(blocker),fenced(
shorten(blocker.code??blocker.quote,FIELD_CHARS)),detailsOf(blocker).map(([label,text])=>`- **${label}:** ${prose(text,FIELD_CHARS)}`).join(`
`)].join(`

`)}function findingItem(finding){let{id,decision,title,scenario,reason}=finding,detail=prose(decision==="accepted"?scenario:reason,500);return`- **${id} ${standing(finding)}**, ${place(finding)}: ${prose(
title,300)}${detail&&`
  - ${detail}`}`}function place(finding){return code(placeOf(finding))+placeNote(finding)}function fileItem({path,reason}){return`- ${code(path)}${reason?`: ${prose(reason,300)}`:""}`}function seatItem({
name,status,model,servedModel}){let served=servedModel===null?" (unverified)":servedModel===model?"":` as ${code(servedModel,100)}`;return`- ${prose(name,100)}: ${code(model,100)} ${status==="failed"?
"**failed**":`answered${served}`}`}function gateItem({name,dir,status}){return`${prose(name,100)}${dir?` in ${code(dir)}`:""} ${status}`}export{formatMarkdown};
