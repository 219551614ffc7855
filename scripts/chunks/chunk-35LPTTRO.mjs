import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{fitToAccount}from"./chunk-UAHZISNP.mjs";import{isApproved,projectGates,staleBuilds,withSkip}from"./chunk-5VWCFPCI.mjs";import{readRules}from"./chunk-GT4JR2MJ.mjs";import{requirePrograms,
resolvePanel}from"./chunk-JKTKSDMV.mjs";import{privateFilesOf}from"./chunk-D6RKB57I.mjs";import{projectMasker}from"./chunk-2JDIMK7R.mjs";import{findHiddenEdits,ignoredByGit,listIgnored}from"./chunk-XJ53YV75.mjs";
import{denialOf,init_read_policy}from"./chunk-MFJXWOWC.mjs";import{NOT_UTF8,init_reviewable,isReviewable,readTexts}from"./chunk-5NDAWKQZ.mjs";import{init_screening,screenChange}from"./chunk-HAIEZODA.mjs";
import{init_legibility,isLegibleDiff,isText}from"./chunk-MXGK6OXZ.mjs";import{init_selection,matchPaths,matchPatterns}from"./chunk-LGIHSOV7.mjs";import{init_load,loadConfig,loadConfigFromTree}from"./chunk-SK7GEHBU.mjs";
import{hasLostWords,init_text}from"./chunk-5WNOIQXC.mjs";import{isOwnProcess}from"./chunk-5ZA6EDZU.mjs";import{groupBy,pick}from"./chunk-2ENJVG6K.mjs";import{LINK_MODE,PLAIN_PATCH,UsageError,
branchOf,digest,git,hasObject,inBytes,init_common,init_digest,init_errors,init_file_kinds,init_git,init_limits,init_patch,init_scratch,init_snapshot,init_target,init_trees,init_unreviewable,init_words,
isDocumentation,isUntouchedSince,linesOf,listChangedFiles,listed,numberLines,pathsOf,resolveCommit,resolveTarget,skipped,snapshotWorkingTree,treeOf,trustedTreeOf,unlessUsageError,unread,withScratchFiles}from"./chunk-CSTESHXX.mjs";init_common();import{existsSync,readFileSync}from"node:fs";import{join}from"node:path";init_common();init_common();init_common();function parsePatch(uniDiff){let diffstr=uniDiff.split(/\n/),list=[];diffstr[diffstr.length-1]==""&&diffstr.pop();let isWindowsPatch=diffstr.length>0&&diffstr.every(line=>line.endsWith("\
\r")),i=0;function isGitDiffHeader(line){return/^diff --git /.test(line)}function isDiffHeader(line){return isGitDiffHeader(line)||/^Index:\s/.test(line)||/^diff(?: -r \w+)+\s/.test(line)}function isFileHeader(line){
return/^(---|\+\+\+)\s/.test(line)}function isHunkHeader(line){return/^@@\s/.test(line)}function isEmailSignatureSeparator(line){return line==="-- "}function parseIndex(){var _a;let index={};index.hunks=
[],list.push(index);let seenDiffHeader=!1;for(;i<diffstr.length;){let line=diffstr[i];if(isFileHeader(line)||isHunkHeader(line))break;if(isGitDiffHeader(line)){if(seenDiffHeader)return;seenDiffHeader=
!0,index.isGit=!0;let paths=parseGitDiffHeader(line);for(paths&&(index.oldFileName=paths.oldFileName,index.newFileName=paths.newFileName),i++;i<diffstr.length;){let extLine=diffstr[i];if(isFileHeader(
extLine)||isHunkHeader(extLine)||isDiffHeader(extLine))break;let renameFromMatch=/^rename from (.*)/.exec(extLine);renameFromMatch&&(index.oldFileName="a/"+unquoteIfQuoted(renameFromMatch[1]),index.isRename=
!0);let renameToMatch=/^rename to (.*)/.exec(extLine);renameToMatch&&(index.newFileName="b/"+unquoteIfQuoted(renameToMatch[1]),index.isRename=!0);let copyFromMatch=/^copy from (.*)/.exec(extLine);copyFromMatch&&
(index.oldFileName="a/"+unquoteIfQuoted(copyFromMatch[1]),index.isCopy=!0);let copyToMatch=/^copy to (.*)/.exec(extLine);copyToMatch&&(index.newFileName="b/"+unquoteIfQuoted(copyToMatch[1]),index.isCopy=
!0);let newFileModeMatch=/^new file mode (\d+)/.exec(extLine);newFileModeMatch&&(index.isCreate=!0,index.newMode=newFileModeMatch[1]);let deletedFileModeMatch=/^deleted file mode (\d+)/.exec(extLine);
deletedFileModeMatch&&(index.isDelete=!0,index.oldMode=deletedFileModeMatch[1]);let oldModeMatch=/^old mode (\d+)/.exec(extLine);oldModeMatch&&(index.oldMode=oldModeMatch[1]);let newModeMatch=/^new mode (\d+)/.
exec(extLine);newModeMatch&&(index.newMode=newModeMatch[1]),/^Binary files /.test(extLine)&&(index.isBinary=!0),i++}continue}else if(isDiffHeader(line)){if(seenDiffHeader)return;seenDiffHeader=!0;let headerMatch=/^(?:Index:|diff(?: -r \w+)+)\s+/.
exec(line);headerMatch&&(index.index=unquoteIfQuoted(line.substring(headerMatch[0].length).trim()))}i++}if(parseFileHeader(index),parseFileHeader(index),index.oldFileName===void 0!=(index.newFileName===
void 0))throw new Error("Missing "+(index.oldFileName!==void 0?'"+++ ..."':'"--- ..."')+" file header for "+((_a=index.oldFileName)!==null&&_a!==void 0?_a:index.newFileName));for(;i<diffstr.length;){let line=diffstr[i];
if(isDiffHeader(line)||isFileHeader(line)||/^===================================================================/.test(line))break;isHunkHeader(line)?index.hunks.push(parseHunk()):i++}}function parseGitDiffHeader(line){
let rest=line.substring(11);if(rest.startsWith('"')){let oldPath=parseQuotedFileName(rest);if(oldPath===null)return null;let afterOld=rest.substring(oldPath.rawLength+1),newFileName;if(afterOld.startsWith(
'"')){let newPath=parseQuotedFileName(afterOld);if(newPath===null)return null;newFileName=newPath.fileName}else newFileName=afterOld;return{oldFileName:oldPath.fileName,newFileName}}let quoteIdx=rest.
indexOf('"');if(quoteIdx>0){let oldFileName=rest.substring(0,quoteIdx-1),newPath=parseQuotedFileName(rest.substring(quoteIdx));return newPath===null?null:{oldFileName,newFileName:newPath.fileName}}if(rest.
startsWith("a/")){let splits=[],idx=0;for(;idx=rest.indexOf(" b/",idx+1),idx!==-1;)splits.push(idx);if(splits.length>0){let mid=splits[Math.floor(splits.length/2)];return{oldFileName:rest.substring(0,
mid),newFileName:rest.substring(mid+1)}}}return null}function unquoteIfQuoted(s){if(s.startsWith('"')){let parsed=parseQuotedFileName(s);if(parsed)return parsed.fileName}return s}function parseQuotedFileName(s){
if(!s.startsWith('"'))return null;let result="",j=1;for(;j<s.length;){if(s[j]==='"')return{fileName:result,rawLength:j+1};if(s[j]==="\\"&&j+1<s.length)switch(j++,s[j]){case"a":result+="\x07";break;case"\
b":result+="\b";break;case"f":result+="\f";break;case"n":result+=`
`;break;case"r":result+="\r";break;case"t":result+="	";break;case"v":result+="\v";break;case"\\":result+="\\";break;case'"':result+='"';break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"\
7":{if(j+2>=s.length||s[j+1]<"0"||s[j+1]>"7"||s[j+2]<"0"||s[j+2]>"7")return null;let bytes=[parseInt(s.substring(j,j+3),8)];for(j+=3;s[j]==="\\"&&s[j+1]>="0"&&s[j+1]<="7";){if(j+3>=s.length||s[j+2]<"0"||
s[j+2]>"7"||s[j+3]<"0"||s[j+3]>"7")return null;bytes.push(parseInt(s.substring(j+1,j+4),8)),j+=4}result+=new TextDecoder("utf-8",{ignoreBOM:!0}).decode(new Uint8Array(bytes));continue}default:return null}else
result+=s[j];j++}return null}function parseFileHeader(index){let fileHeaderMatch=/^(---|\+\+\+)\s+/.exec(diffstr[i]);if(fileHeaderMatch){let prefix=fileHeaderMatch[1],data=diffstr[i].substring(3).trim().
split("	",2),header=(data[1]||"").trim(),fileName=data[0];fileName.startsWith('"')?fileName=unquoteIfQuoted(fileName):fileName=fileName.replace(/\\\\/g,"\\"),prefix==="---"?(index.oldFileName=fileName,
index.oldHeader=header):(index.newFileName=fileName,index.newHeader=header),i++}}function parseHunk(){var _a;let chunkHeaderIndex=i,chunkHeaderLine=diffstr[i++],chunkHeader=chunkHeaderLine.split(/@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/),
hunk={oldStart:+chunkHeader[1],oldLines:typeof chunkHeader[2]>"u"?1:+chunkHeader[2],newStart:+chunkHeader[3],newLines:typeof chunkHeader[4]>"u"?1:+chunkHeader[4],lines:[]};hunk.oldLines===0&&(hunk.oldStart+=
1),hunk.newLines===0&&(hunk.newStart+=1);let addCount=0,removeCount=0;for(;i<diffstr.length&&(removeCount<hunk.oldLines||addCount<hunk.newLines||!((_a=diffstr[i])===null||_a===void 0)&&_a.startsWith("\
\\"));i++){let operation=diffstr[i]===""||isWindowsPatch&&diffstr[i]==="\r"?" ":diffstr[i][0];if(operation==="+"||operation==="-"||operation===" "||operation==="\\")hunk.lines.push(diffstr[i]),operation===
"+"?addCount++:operation==="-"?removeCount++:operation===" "&&(addCount++,removeCount++);else throw new Error(`Hunk at line ${chunkHeaderIndex+1} contained invalid line ${diffstr[i]}`)}if(!addCount&&hunk.
newLines===1&&(hunk.newLines=0),!removeCount&&hunk.oldLines===1&&(hunk.oldLines=0),addCount!==hunk.newLines)throw new Error(`New line count did not match for hunk at line ${chunkHeaderIndex+1}; expect\
ed ${hunk.newLines} but got ${addCount}`);if(removeCount!==hunk.oldLines)throw new Error(`Old line count did not match for hunk at line ${chunkHeaderIndex+1}; expected ${hunk.oldLines} but got ${removeCount}`);
if(i<diffstr.length&&diffstr[i]&&/^[+ -]/.test(diffstr[i])&&!isFileHeader(diffstr[i])&&!isEmailSignatureSeparator(diffstr[i]))throw new Error("Hunk at line "+(chunkHeaderIndex+1)+" has more lines than\
 expected (expected "+hunk.oldLines+" old lines and "+hunk.newLines+" new lines)");return hunk}for(;i<diffstr.length;)parseIndex();return list}init_scratch();init_text();init_limits();init_patch();init_git();init_legibility();init_reviewable();init_screening();init_trees();init_unreviewable();var MAX_HELD_TEXT_CHARS=8e6,CLIPPED_LINE_CHARS=2e3,
PAST_LIMIT=`the diff is larger than the limit of ${inBytes(5242880)} or ${5e5} lines; review some paths at a time, or list bulk under \`ignore\``,SHOWN_WHOLE="all of it is shown as new, since its new \
name or mode changes what it does";async function readContents(repo,step,selection){let{changed,beside}=screenChange(repo,step,selection),obstacles=new Map,read=new Map,room={bytes:5242880,lines:5e5,heldChars:MAX_HELD_TEXT_CHARS},
isPastLimit=()=>room.bytes<0||room.lines<0,readable=changed.filter(({isReadable})=>isReadable);for(let batch of readTexts(repo,readable)){for(let{screened,result}of batch)obstacles.set(screened,result);
let diff=diffOf(repo,batch);for(let text of[diff,...batch.flatMap(file=>file.isShownWhole&&!file.result?file.now.shown:[])]){room.bytes-=Buffer.byteLength(text);for(let at=text.indexOf(`
`);at>=0;at=text.indexOf(`
`,at+1))room.lines--}if(isPastLimit())break;let hunks=parseHunks(diff);for(let[at,file]of batch.entries())read.set(file.screened,await readFile(selection.masker,file,hunks.get(at)??[],room))}isPastLimit()&&
read.clear();let results=changed.map(file=>read.get(file)?.result??obstacles.get(file)??file.result??unread(file.path,PAST_LIMIT)),all=[...read.values()],inBase=new Set(all.flatMap(file=>file.inBase));
return{tree:step.tree,isIgnored:path=>selection.isIgnored(path)||selection.denial?.(path)!==void 0,files:[...results,...beside].sort((a,b)=>a.path<b.path?-1:1),patches:all.flatMap(({patch})=>patch??[]),
texts:new Map(all.flatMap(({path,text})=>text===void 0?[]:[[path,text]])),secrets:all.flatMap(({secrets})=>secrets).filter(({fingerprint})=>!inBase.has(fingerprint)),scanned:new Set(all.flatMap(({path,
isScanned})=>isScanned?path:[])),isPastLimit:isPastLimit()}}function diffOf(repo,files){let unstored=files.flatMap(({result,old,now})=>result?[]:[old,now]).filter(({id,shown})=>!id&&shown),store=paths=>git(
repo,["hash-object","-w","--no-filters","--stdin-paths"],{input:`${paths.join(`
`)}
`}),texts=unstored.map(({shown})=>shown),ids=texts.length>0?linesOf(withScratchFiles(texts,store)):[],stored=new Map(unstored.map((side,at)=>[side,ids[at]])),listing=side=>files.flatMap((file,at)=>{let id=!file.
result&&(file[side].id??stored.get(file[side]));return id?`100644 blob ${id}	${at}
`:[]}),[before,after]=[listing("old").join(""),listing("now").join("")];if(before===after)return"";let trees=linesOf(git(repo,["mktree","--batch"],{input:`${before}
${after}
`}));return git(repo,[...PLAIN_PATCH,"--text","-U3",...trees])}function parseHunks(diff){let plain=({oldStart,newStart,lines})=>({oldStart,newStart,lines:lines.filter(line=>line[0]!=="\\")}),indexIn=names=>Number(
/\d+/.exec(names)?.[0]);return new Map(parsePatch(`${diff}
`).map(file=>[indexIn(`${file.newFileName} ${file.oldFileName}`),file.hunks.map(plain)]))}async function readFile(masker,file,diffed,room){let{path,old,now,isShownWhole}=file,isAllShown=old.shown===old.
text&&now.shown===now.text,whole=await maskChange(masker,path,old.text,now.text,isAllShown?diffed:[]),isScanned=!file.result||!/^$|\uFFFD|^version https:/.test(now.text),scan={path,secrets:whole.secrets,
inBase:whole.inBase,isScanned};if(file.result)return{...scan,result:file.result};let masked=isAllShown?whole:await maskChange(masker,path,old.shown,now.shown,diffed),hunks=isShownWhole?asWholeFile(masked.
hunks,masked.after):masked.hunks;if(now.kind==="lossy"&&!isLegibleDiff(hunks))return{...scan,result:unread(path,NOT_UTF8)};let isHeld=isText(old)&&isText(now)&&!isShownWhole&&now.shown.length<=room.heldChars;
return isHeld&&(room.heldChars-=now.shown.length),{...scan,result:reviewed(file),patch:patchOf(file,hunks),text:isHeld?masked.after:void 0}}async function maskChange(masker,path,before,after,hunks){let newHits=await masker.
scan(after,path),removesLines=hunks.length===0||hunks.some(({lines})=>lines.some(line=>line.startsWith("-"))),oldHits=newHits.length>0||removesLines?await masker.scan(before,path):[],inBase=oldHits.map(
({fingerprint})=>fingerprint),secrets=newHits.map(({kind,blocks,line,fingerprint})=>({path,kind,blocks,line,fingerprint}));if(newHits.length+oldHits.length===0)return{after,hunks,secrets,inBase};let masked=await masker.
mask(after,path),newLines=masked.split(`
`),oldLines=(await masker.mask(before,path)).split(`
`),maskedLines=hunk=>numberLines(hunk).map(({sign,oldLine,newLine})=>sign+(sign==="-"?oldLines[oldLine-1]:newLines[newLine-1]));return{after:masked,hunks:hunks.map(hunk=>({...hunk,lines:maskedLines(hunk)})),
secrets,inBase}}function asWholeFile(hunks,text){let removed=hunks.flatMap(({lines:lines2})=>lines2.filter(line=>line.startsWith("-"))),added=text===""?[]:text.replace(/\n$/,"").split(`
`),lines=[...removed,...added.map(line=>`+${line}`)];return lines.length>0?[{oldStart:1,newStart:1,lines}]:[]}function reviewed({path,now}){return now.kind==="lossy"&&hasLostWords(now.shown)?{path,status:"\
reviewed",reason:"text away from the edit is not UTF-8, and could not be read"}:{path,status:"reviewed",...now.shown!==now.text&&{reason:"embedded data was left out"}}}function patchOf({path,oldPath,oldMode,
newMode,isShownWhole,note},hunks){let kindOfOld=newMode?"changed":"deleted",modeNote=oldMode&&newMode&&oldMode!==newMode&&`mode ${oldMode} became ${newMode}`,notes=[newMode===LINK_MODE?"a symbolic lin\
k":modeNote,note,isShownWhole&&SHOWN_WHOLE],clip=line=>Buffer.byteLength(line)>200001?`${line.slice(0,CLIPPED_LINE_CHARS)} [cut for length]`:line,clipped=hunks.map(hunk=>({...hunk,lines:hunk.lines.map(
clip)}));return{path,oldPath,kind:oldMode?kindOfOld:"added",note:notes.filter(Boolean).join("; ")||void 0,hunks:clipped}}init_git();init_reviewable();init_selection();init_snapshot();init_target();init_trees();init_unreviewable();init_load();init_read_policy();init_digest();init_errors();init_file_kinds();init_limits();init_words();var SCOPE_TOO_LARGE=`The scope is larger than the limit of ${inBytes(2e5)}. Give only the task and its plan.`;async function readChange(repo,request){let{policy,
task}=request;if(Buffer.byteLength(request.scope??"")>2e5)throw new UsageError(SCOPE_TOO_LARGE);let isOnDisk=path=>existsSync(join(repo.root,path)),isNamed=matchPaths(request.paths,isOnDisk),ownConfig=policy.
settingsFrom==="base"?void 0:task?.config??loadConfig(repo),isIgnoredByOwn=matchPatterns(ownConfig?.ignore??[]),counts=path=>isNamed(path)&&!isIgnoredByOwn(path),isUntrustedBranch=!ownConfig&&request.
target.kind==="default",range=resolveTarget(repo,isUntrustedBranch?{kind:"branch"}:request.target,counts);if(isUntrustedBranch&&range.lacksForkPoint)throw new UsageError("--trust base found no default\
 branch to trust. Name the base with --base.");!ownConfig&&range.baseTip&&(range.trustedTree=treeOf(repo,resolveCommit(repo,range.baseTip)));let config=ownConfig??loadConfigFromTree(repo,trustedTreeOf(
range)),trustedTree=ownConfig?void 0:trustedTreeOf(range),ignored=listIgnored(repo),masker=await projectMasker(repo,ignored),fit=fitToAccount(repo,{host:request.host,config,reuses:policy.reuses,trustedTree}),
prepare=async seat=>fit(config.seatFiles[seat.name]?{...seat,instructions:await masker.mask(seat.instructions)}:seat),seats=resolvePanel(request.host,config),unseen=range.origin==="working-tree"?[...findHiddenEdits(
repo),...ignoredByGit(repo,request.paths)]:[],exists=path=>isOnDisk(path)||[range.tree,range.baseTree].some(side=>hasObject(repo,`${side}:${path}`)),selection={isSelected:matchPaths(request.paths,exists),
isIgnored:matchPatterns(config.ignore),denial:denialOf(repo,policy,range),masker},read=step=>{let named=step.unsnapshotted.map(file=>isUntouchedSince(repo,task?.opening,file)?skipped(file.path,`as it \
was before the task: ${file.reason}`):file);return readContents(repo,{...step,unsnapshotted:[...named,...unseen]},selection)},contents=await read(range);requirePaths(request.paths,exists,contents),request.
withoutSeats||requirePrograms(seats.filter(isOwnProcess),config,contents.patches);let panel=[];for(let seat of seats)panel.push(await prepare(seat));let paths=pathsOf(contents.files),isGated=contents.
files.some(file=>isReviewable(file)||!isDocumentation(file.path))&&range.tree!==range.baseTree&&!contents.isPastLimit,planned=isGated?projectGates(repo,config,paths,{isBuildStale:staleBuilds(repo,range.
tree)}):[],isInCheckout=range.origin==="working-tree"||isGated&&differencesFrom(repo,range.tree)?.length===0,reading={request,policy,config,panel,range,branch:branchOf(repo,request.target),head:range.
tipCommit,lineage:lineageOf(repo,range,request),isSelected:selection.isSelected,contents,gates:planned.map(gate=>withSkip(gate,whyNotRun(repo,policy,isInCheckout,gate))),isInCheckout,privateFiles:privateFilesOf(
repo,paths,ignored),masker,prepare,async refresh(){if(range.origin!=="working-tree"){reading.isInCheckout=differencesFrom(repo,range.tree)?.every(({oldMode})=>!oldMode)??!1;return}let snapshot=snapshotWorkingTree(
repo,counts,reading.range);snapshot.tree!==reading.range.tree&&(reading.range={...range,...snapshot,tipCommit:resolveCommit(repo,"HEAD")},reading.contents=await read(reading.range))},async readSince(baseTree){
return reading.earlierTrees.add(baseTree),withoutNewSkips(await read({...reading.range,baseTree}),reading.contents)},earlierTrees:new Set};return reading}function withoutNewSkips(step,whole){let reviewable=new Set(
whole.files.filter(isReviewable).map(({path})=>path)),files=step.files.map(file=>!isReviewable(file)&&reviewable.has(file.path)?unread(file.path,"only the whole change shows it"):file);return{...step,
files}}var rulesRead=new WeakMap;function rulesOf(repo,{range,contents}){let warnings=[],read=()=>readRules(repo,trustedTreeOf(range),pathsOf(contents.patches),text=>warnings.push(text)),rules=rulesRead.
get(contents)??{files:read(),warnings};return rulesRead.set(contents,rules),rules}function readingWarnings(repo,reading){let partly=reading.contents.files.filter(({status,reason})=>status==="reviewed"&&
reason);return[...[...groupBy(partly,({reason})=>reason)].map(([why,files])=>`In ${listed(pathsOf(files))}, ${why}.`),...rulesOf(repo,reading).warnings]}function lineageOf({gitDir},{baseTree,origin},{
paths,target}){let branch=/^ref: .*/.exec(readFileSync(join(gitDir,"HEAD"),"utf8"))?.[0];return digest(baseTree,paths,origin,origin==="commit"?target:branch)}function changeOf({range,branch,head,lineage,
contents:{files},request:{paths}}){return{...pick(range,"base","baseTree","baseReason","trustedTree","tree","stamp","origin"),branch,head,lineage,paths,files,parts:[],seating:[]}}function differencesFrom(repo,tree){
let snapshot=unlessUsageError(()=>snapshotWorkingTree(repo));if(!(!snapshot||snapshot.unsnapshotted.some(isReviewable)))return snapshot.tree===tree?[]:listChangedFiles(repo,tree,snapshot.tree,{renames:!1})}
function whyNotRun(repo,{mayRun},isInCheckout,gate){return isInCheckout?mayRun==="nothing"?"untrusted":mayRun==="all"||gate.origin==="settings"||isApproved(repo,gate)?void 0:"not-approved":"not-workin\
g-tree"}function requirePaths(paths,exists,{files}){for(let path of paths){let isMatch=matchPaths([path],exists);if(exists(path)||files.some(file=>isMatch(file.path)))continue;let advice=/[^./]\.\.\.?[^./]/.
test(path)?`To review those commits, use --range ${path}.`:"Check the path; to give the task in words, use --scope.";throw new UsageError(`The change has no file at ${path}. ${advice}`)}}export{readChange,rulesOf,readingWarnings,changeOf};
