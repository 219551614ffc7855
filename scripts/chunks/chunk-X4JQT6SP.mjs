import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{isBlocker}from"./chunk-MMWVSS5U.mjs";import{count}from"./chunk-UQZGRBAL.mjs";function styleOf(hasColour,width){let paint=(on,off)=>text=>hasColour?`\x1B[${on}m${text}\x1B[${off}m`:text;return{width,bold:paint(1,22),dim:paint(2,22),red:paint(31,39),green:paint(32,39),yellow:paint(
33,39)}}var UNSTYLED=styleOf(!1,1/0);function terminalStyle(stream){return stream.isTTY?styleOf(!process.env.NO_COLOR&&process.env.TERM!=="dumb",Math.max(Math.min(stream.columns||80,110),40)):UNSTYLED}
function hang(lead,column,text,{width}){let lines=[""];for(let word of text.split(" ")){let line=lines.pop()??"";line&&column+line.length+1+word.length>width?lines.push(line,word):lines.push(line?`${line}\
 ${word}`:word)}return lead+lines.join(`
${" ".repeat(column)}`)}function table(rows,indent="  "){let widthOf=column=>Math.max(...rows.map(row=>row[column]?.length??0)),widths=rows[0]?.map((_,column)=>widthOf(column))??[];return rows.map(row=>indent+
row.map((cell,column)=>cell.padEnd(widths[column]??0)).join("  ").trimEnd())}function headline({verdict,findings,files,gates,triage,stale,degraded}){let marks=[stale&&"stale",degraded&&"degraded",triage==="fallback"&&"untriaged"].filter(Boolean).join(", "),reviewed=count(files.
filter(({status})=>status==="reviewed").length,"file"),text={pass:`no blocker in ${reviewed}`,empty:"nothing to review",rework:`${count(findings.filter(isBlocker).length,"blocker")} in ${reviewed}`,"g\
ates-failed":`the ${gates.find(({status})=>status==="failed")?.name} gate failed`,incomplete:"the review could not be finished, so this is no pass"}[verdict];return marks?`${text} (${marks})`:text}function standing({
decision,severity}){return decision==="accepted"?severity:decision}function placeNote({found,origin,inChange}){return found==="removed"?" (removed line)":found==="nowhere"?origin==="earlier-round"?" (\
no longer in the code)":" (quote not found)":inChange?"":" (outside the change)"}function seconds(durationMs){return`${(durationMs/1e3).toFixed(durationMs<1e4?1:0)} s`}function thousands(amount){return amount<
1e3?String(amount):amount<1e6?`${(amount/1e3).toFixed(1)}k`:`${(amount/1e6).toFixed(1)}M`}export{UNSTYLED,terminalStyle,hang,table,headline,standing,placeNote,seconds,thousands};
