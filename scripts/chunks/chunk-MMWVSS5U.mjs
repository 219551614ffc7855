import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{cite,findQuote,squeeze}from"./chunk-JOJ4VKYB.mjs";var SLACK_LINES=4;function findDismissal(finding,dismissals,sources){let source=[...sources.values()].find(({path})=>path===finding.file),names=[finding.file,...source?.patches.map(({oldPath})=>oldPath)??
[]];return dismissals.find(({places})=>places.some(place=>names.includes(place.file)&&covers(place,finding,source)))}function covers(place,finding,source){if(!source||finding.found!=="in-code"||finding.
line===null)return squeeze(place.code)!==""&&squeeze(place.code)===squeeze(finding.quote);let first=finding.line,last=first+(finding.code??"").split(`
`).length-1;return dismissedRanges(place,source).some(range=>range.first<=last&&first<=range.last&&last-first<=range.last-range.first+SLACK_LINES)}function dismissedRanges({code,above},source){let lines=source.
text.split(`
`),ranges=findQuote(source,code).filter(({first,last})=>squeeze(lines.slice(first-1,last).join(""))===squeeze(code));return ranges.length>1?ranges.filter(({first})=>lineAbove(lines,first)===above):ranges}
function lineAbove(lines,line){return squeeze(lines.slice(0,line-1).findLast(text=>text.trim()!=="")??"")}var SEVERITY_RANK={blocking:0,important:1,suggestion:2};function locateFinding(claim,sources,dismissals){let{severity,category,title,scenario,fix,origin,seats,dispute}=claim,citation=cite(claim,sources),
dismissed=findDismissal(citation,dismissals,sources)?.reason;return{severity,category,title,scenario,fix,origin,seats,dispute,dismissed,...citation}}function numberFindings(run){let raised=run.attempts.
flatMap(({outcome})=>outcome.kind==="findings"?outcome.findings:[]),compare=(a,b)=>+(a>b)-+(a<b);return[...run.carried,...raised].sort((a,b)=>compare(a.file,b.file)||(a.line??0)-(b.line??0)||compare(a.
title,b.title)||compare(JSON.stringify(a),JSON.stringify(b))).map((finding,index)=>({id:`F${index+1}`,...finding}))}function findingsForTriage(run){return numberFindings(run).filter(({dismissed})=>dismissed===
void 0)}function isBlocker({decision,severity}){return decision==="accepted"&&severity==="blocking"}function placeOf({file,line}){return line===null?file:`${file}:${line}`}export{lineAbove,SEVERITY_RANK,locateFinding,numberFindings,findingsForTriage,isBlocker,placeOf};
