import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{findQuote,squeeze}from"./chunk-VHUK5FIR.mjs";var AROUND_LINES=3;function findDismissal(finding,dismissals,sources){let source=[...sources.values()].find(({path})=>path===finding.file),names=[finding.file,...source?.patches.map(({oldPath})=>oldPath)??
[]];return dismissals.find(({places})=>places.some(place=>names.includes(place.file)&&covers(place,finding,source)))}function covers(place,finding,source){if(!source||finding.found!=="in-code"||finding.
line===null)return squeeze(place.code)!==""&&squeeze(place.code)===squeeze(finding.quote);let first=finding.line,cited=(finding.code??"").split(`
`).map(squeeze),isKnown=range=>(text,index)=>first+index>=range.first&&first+index<=range.last||text===""||place.around.includes(text);return dismissedRanges(place,source).some(range=>range.first<first+
cited.length&&first<=range.last&&cited.every(isKnown(range)))}function dismissedRanges({code,around},source){let lines=source.text.split(`
`),ranges=findQuote(source,code).filter(({first,last})=>squeeze(lines.slice(first-1,last).join(""))===squeeze(code)),likeness=ranges.map(range=>{let now=linesAround(lines,range);return around.filter(text=>now.
includes(text)).length+around.filter((text,index)=>now[index]===text).length/10}),best=Math.max(...likeness);return ranges.filter((_,index)=>likeness[index]===best)}function linesAround(lines,{first,last}){
return[...lines.slice(Math.max(first-1-AROUND_LINES,0),first-1),...lines.slice(last,last+AROUND_LINES)].map(text=>squeeze(text).slice(0,500)).filter(Boolean)}export{findDismissal,linesAround};
