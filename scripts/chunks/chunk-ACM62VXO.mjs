import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function numberLines({oldStart,newStart,lines}){let oldLine=oldStart,newLine=newStart;return lines.map(line=>{let sign=line.charAt(0),numbered={sign,text:line.slice(1),oldLine,newLine};return sign!=="\
+"&&oldLine++,sign!=="-"&&newLine++,numbered})}function changedLines(patch){return patch.hunks.flatMap(numberLines).filter(({sign})=>sign!==" ")}function formatPatch({path,oldPath=path,kind,note,hunks}){
let name=(prefix,file)=>new RegExp("\\p{Cc}","u").test(file)?JSON.stringify(prefix+file):prefix+file,body=hunks.map(({oldStart,newStart,lines})=>{let without=sign=>lines.filter(line=>!line.startsWith(
sign)).length;return`@@ -${oldStart},${without("+")} +${newStart},${without("-")} @@
${lines.join(`
`)}
`}),from=kind==="added"?"/dev/null":name("a/",oldPath),to=kind==="deleted"?"/dev/null":name("b/",path);return`--- ${from}
+++ ${to}
${note?`(${note})
`:""}${body.join("")}`}export{numberLines,changedLines,formatPatch};
