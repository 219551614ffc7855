import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{numberLines}from"./chunk-ACM62VXO.mjs";var MAX_MATCHES=1e4;function squeeze(text){return text.replace(/\s+/g,"").normalize()}function squeezeLines(lines){let squeezed=lines.map(squeeze),end=0;return{lines,whole:squeezed.join(""),ends:squeezed.
map(({length})=>end+=length)}}var squeezedSources=new WeakMap;function squeezeSource(source){let squeezed=squeezedSources.get(source)??squeezeLines(source.text.split(`
`));return squeezedSources.set(source,squeezed),squeezed}function search({whole,ends},quote){let needle=squeeze(quote),ranges=[];if(needle==="")return ranges;let index=0,lineAt=offset=>{for(;(ends[index]??
1/0)<=offset;)index++;return index+1};for(let at=whole.indexOf(needle);at>=0&&ranges.length<MAX_MATCHES;)ranges.push({first:lineAt(at),last:lineAt(at+needle.length-1)}),at=whole.indexOf(needle,at+needle.
length);return ranges}function findQuote(source,quote){return search(squeezeSource(source),quote)}function touchesChange(source,{first,last}){return source.patches.some(({hunks})=>hunks.some(hunk=>hunk.
newStart<=last&&hunk.newStart+hunk.lines.length>=first&&numberLines(hunk).some(({sign,newLine})=>sign!==" "&&newLine>=first&&newLine<=last)))}function cite(claim,sources){let{quote}=claim,source=sources.
get(claim.file),file=source?.path??claim.file;for(let text of source?readings(quote):[]){let cited=source&&(citeCode(source,text,claim.line)??citeRemoved(source,text));if(cited)return{file,quote,...cited}}
return{file,quote,line:claim.line||null,found:"nowhere",inChange:!1}}function readings(quote){return/^[+-]/m.test(quote)?[quote,quote.replace(/^[+-]/gm,"")]:[quote]}function citeCode(source,quote,hint){
let ranges=findQuote(source,quote),distance=({first,last})=>hint?Math.max(first-hint,hint-last,0):0,nearest=ranges.sort((a,b)=>distance(a)-distance(b)).slice(0,50),range=(hint?nearest.find(range2=>distance(
range2)===0):void 0)??nearest.find(candidate=>touchesChange(source,candidate))??nearest[0];if(!range)return;let code=squeezeSource(source).lines.slice(range.first-1,range.last).join(`
`),cited=code.length>quote.length+2e3?quote:code;return{line:range.first,found:"in-code",code:cited,inChange:touchesChange(source,range)}}function citeRemoved(source,quote){for(let hunk of source.patches.
flatMap(({hunks})=>hunks)){let all=numberLines(hunk);for(let lines of[all.filter(({sign})=>sign!=="+"),all]){let[range]=search(squeezeLines(lines.map(({text})=>text)),quote),line=range&&lines[range.first-
1];if(line)return{line:Math.max(line.newLine,1),found:"removed",code:quote,inChange:!0}}}}export{squeeze,findQuote,cite};
