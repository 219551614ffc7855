import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{runProcess}from"./chunk-CSWUEM2P.mjs";import{forEachChild,parse}from"./chunk-ZJ6TVES6.mjs";import{init_common}from"./chunk-CSTESHXX.mjs";init_common();import{join}from"node:path";function shellScriptOf(run){let lines=run.trim().split(/\r?\n/);if(lines.length===1)return run;if(process.platform==="win32")return lines.filter(line=>line.trim()).join(" && ");let script=lines.join(`\

`),ends=[],visit=node=>{node.type==="Statement"&&!node.background&&/^[ \t]*(#.*)?\n/.test(script.slice(node.end))&&escapesErrexit(node.command)&&ends.push(node.end),node.type!=="Word"&&forEachChild(node,
visit)};return visit(parse(script)),ends.sort((a,b)=>a-b),`set -e
${[0,...ends].map((start,index)=>script.slice(start,ends[index])).join("; (exit $?)")}`}var escapesErrexit=node=>node.type==="AndOr"||node.type==="Pipeline"&&node.prefixes.some(({type})=>type==="Negat\
ion");function runGateCommand({run,dir,env},root,limits){let command=shellScriptOf(run);return runProcess({command,cwd:join(root,dir),env:{CI:"1",...env},mergeOutput:!0,...limits})}init_common();var ESCAPES=/\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b\[[0-?]*[ -/]*[@-~]|\x1b[ -/]*[0-~]/g,FIRST_COLUMN=/\x1b\[[01]?G/g,CONTROLS=/[^\P{Cc}\t\n\r]|[\u2028-\u202e\u2066-\u2069]/gu;function plainLines(output){
return output.replace(FIRST_COLUMN,"\r").replace(ESCAPES,"").replace(CONTROLS,"").split(`
`).map(line=>{let drawn=line.trimEnd();return drawn.slice(drawn.lastIndexOf("\r")+1)})}function anyOf(...patterns){return line=>line.length<=500&&patterns.some(pattern=>pattern.test(line))}var soundsLikeFailure=anyOf(
/fail|error|exception|panic|fatal|assert|traceback|warning|\bnot ok\b|[✖✗✘✕×●❌]/i,/^E {3}|^\d+:\d+ |^--> |^\S+\.\w{1,10}[:(]\d/),soundsLikePass=anyOf(/^(?:[✓✔√✅] |ok(?: \d| - |:| {2}|\t|$)|ok \S+$|(?:--- )?(?:PASS(?:ED)?|OK)(?:[:\s]|$)|\[ *(?:OK|ok|PASS(?:ED)?) *\])/,
/ \.\.\. ok$|^\S+ PASSED(?: +\[ *\d+%\])?$/,/^(?!expected|received|actual|got|want|left|right|error|fail)\w[\w./-]*(?: [\w./-]+)?: (?:ok|pass(?:ed)?)$/i),isPass=line=>soundsLikePass(line)&&!/FAIL|ERROR|[✖✗✘✕❌]/.
test(line),isNoise=anyOf(/^[-=_~^|│─━⎯.·+\s]*$|^⎯+\[\d+\/\d+\]⎯+$/,/^(?:Compiling|Checking|Downloaded|Fresh) \S+ v\d\S*(?: \(.*\))?$|^Finished `\w+` profile |^go: downloading /,/^Blocking waiting for file lock|^(?:Updating crates.io index|Downloading crates \.\.\.)$|^Locking \d+ packages? /,
/^Running (?:unittests )?\S+\.rs \(.+\)$|^Doc-tests \w+$/,/^# Subtest: |^1\.\.\d+$|^type: '(?:test|suite)'$|^=== (?:RUN|PAUSE|CONT|NAME) |^\?\s+\S+\s+\[no test files\]$/,/^(?:[#ℹ] )?duration_ms:? [\d.]+$|^(?:Time:|Duration|Start at|Done in) +\d[\d.:]* ?m?s?(?:\.?$|, estimated | \()/,
/^[^|]+(?:\| +[\d.]+ ){4}\|[\d\s,.-]*$|^File +\| % Stmts |^\S+(?: +\d+){2,4} +[\d.]+%[\d\s,>-]*$/,/^(?:at )?(?:async |new )?\S+ (?:\[as \w+\] )?\((?:node:[\w/:]+|<anonymous>|index \d+)\)(?: \{)?$/,/^(?:at )?(?:async )?node:[\w/]+:\d+:\d+(?: \{)?$/,
/^> \S+@\S* \S+(?: \S+)?$|^npm notice\b|^npm (?:error|ERR!) A complete log |^info Visit https:\/\/yarnpkg/,/^(?:\[?ELIFECYCLE\]?|error)\s+(?:Command|Test) failed(?: with exit code \d+|\. See above for more details)?\.$/,
/^Found \d+ errors? in (?:the same file, starting at: )?\S+:\d+$|^Errors {2}Files$|^\d+ {2}\S+\.[cm]?tsx?:\d+$/,/^(?:\[\*\] \d+|\d+ errors? and \d+ warnings? potentially) fixable with |^For more information about \w+ error, try /),
isWrapper=anyOf(/^[>$] \S|^g?make(?:\[\d+\])?: |^npm (?:error|ERR!)|^yarn run v|^\w+ing\b.*(?:\.\.\.|…)$/),GAP="[\u2026]",ENDING_SHARE=.25,LINES_BEFORE_FAILURE=2,LINES_AFTER_FAILURE=10,SIGNS_OF_FAILURE=[
anyOf(/^(?:--- )?FAIL|^not ok |^[✖✗✘✕×] |^● (?!Console)|^E {3}|\berror(?:\[| TS\d|: | {2})/),line=>soundsLikeFailure(line)&&!isWrapper(line)&&!/warning/i.test(line),soundsLikeFailure];function usefulEnd(output,maxChars=4e3){
let all=plainLines(output),whole=all.join(`
`).trim();if(whole.length<=maxChars)return whole;let telling=all.filter(line=>!isNoise(line.trim())&&!isPass(line.trim())),width=Math.min(500,Math.floor(maxChars/2)),lines=(telling.length>0?telling:all.
filter(Boolean)).map(line=>line.length<=width?line:line.slice(0,line.lastIndexOf(" ",width-GAP.length-1)+1)+GAP),chosen=choose(lines,maxChars);return lines.map((line,index)=>index===0||chosen.has(index-
1)?line:`${GAP}
${line}`).filter((_,index)=>chosen.has(index)).join(`
`).slice(0,maxChars)}function choose(lines,maxChars){let chosen=new Set,used=0,keep=(index,budget=maxChars)=>{let line=lines[index];if(line===void 0||chosen.has(index))return!0;let isApart=!chosen.has(
index-1)&&!chosen.has(index+1),cost=line.length+1+(isApart?GAP.length+1:0);return used+cost>budget?!1:(used+=cost,chosen.add(index),!0)},lastFirst=[...lines.keys()].reverse();for(let index of lastFirst)
if(!keep(index,maxChars*ENDING_SHARE))break;for(let isSign of SIGNS_OF_FAILURE)for(let index of lines.flatMap((line,at)=>isSign(line.trim())?at:[])){if(!keep(index))break;for(let step=1;step<=LINES_AFTER_FAILURE&&
keep(index+step);step++);for(let step=1;step<=LINES_BEFORE_FAILURE&&keep(index-step);step++);}for(let index of lastFirst)if(!keep(index))break;return chosen}export{shellScriptOf,runGateCommand,plainLines,anyOf,soundsLikeFailure,isPass,isNoise,isWrapper,usefulEnd};
