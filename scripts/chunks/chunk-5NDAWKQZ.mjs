import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{init_screening,screenChange}from"./chunk-HAIEZODA.mjs";import{contentOf,init_embedded_data,init_legibility,isText,linesOver,survivesFilter,withoutEmbeddedData}from"./chunk-MXGK6OXZ.mjs";
import{init_selection,matchPatterns}from"./chunk-LGIHSOV7.mjs";import{inBatches,init_objects}from"./chunk-34XZ2PLF.mjs";import{init_text,isUtf16}from"./chunk-5WNOIQXC.mjs";import{__esm,
hasGeneratedHeader,inBytes,init_common,init_limits,init_unreviewable,isBinaryName,isSourceName,skipped,unread}from"./chunk-CSTESHXX.mjs";function withoutNewPlaces(before,after){let known=new Set(placesByLine(before.split(`
`)).flat()),lines=after.split(`
`),counts=new Map,isShown=placesByLine(lines).map(places=>{let gained=places.filter(place=>!known.has(place));for(let place of gained)counts.set(place,(counts.get(place)??0)+1);return gained.some(place=>(counts.
get(place)??0)<=5)});return counts.size>0?lines.filter((_,at)=>!isShown[at]).join(`
`):void 0}function placesByLine(lines){let aboutIndent=1/0;return lines.map(line=>{let indent=line.search(/\S/);return indent>aboutIndent?[]:(aboutIndent=ABOUT.test(line)?indent:1/0,indent===aboutIndent?
[]:[...line.matchAll(ADDRESS)].map(([,scheme="",rest=""])=>{let[host="",owner,name]=rest.replaceAll("\\","").split("/"),isShared=SHARED_HOST.test(scheme+host);return[scheme,host,isShared&&owner,isShared&&
owner==="repos"&&name].join(" ")}))})}var ADDRESS,ABOUT,SHARED_HOST,NEW_PLACES_NOTE,init_lock_files=__esm({"src/change/lock-files.ts"(){"use strict";init_common();ADDRESS=/(?<![\w+])([a-z][a-z+]{1,20}:(?:\\?\/){2}|git@|(?:github|gitlab|bitbucket):)([^\s"',#?)}\]]+)/gi,
ABOUT=/^\s*"?(funding|homepage|deprecated|description|support|authors|notification-url|abandoned)"?\s*[:=]/,SHARED_HOST=/git|bitbucket|codeberg/i,NEW_PLACES_NOTE="a lock file; only lines that fetch fr\
om a new place are shown, up to 5 for each"}});function previewFiles(repo,step,ignore,denial){let selection={isSelected:()=>!0,isIgnored:matchPatterns(ignore),denial},{changed,beside}=screenChange(repo,step,selection),isOpen=({result,isPlainLockFile})=>!result||
isPlainLockFile,resultOf=({path,result})=>result??{path,status:"reviewed"},results=changed.filter(file=>!isOpen(file)).map(resultOf);for(let texts of readTexts(repo,changed.filter(isOpen)))results.push(
...texts.map(resultOf));return[...results,...beside]}function*readTexts(repo,files){let blobsOf=({oldBlob,newBlob})=>[oldBlob,newBlob].flatMap(blob=>blob??[]);for(let{batch,read}of inBatches(repo,files,
blobsOf)){let side=(path,blob)=>blob?sideOf(path,blob.id,read(blob)):ABSENT;yield batch.map(file=>textOf(repo,file,side(file.oldPath??file.path,file.oldBlob),side(file.path,file.newBlob)))}}function sideOf(path,id,bytes){
let content=contentOf(path,bytes);if(!isText(content))return{...content,shown:""};let shown=withoutEmbeddedData(path,content.text);return{...content,shown,isUtf16:isUtf16(bytes),id:shown===content.text&&
!isUtf16(bytes)?id:void 0}}function textOf(repo,file,old,now){let unshown=file.isPlainLockFile&&isText(now)?withoutNewPlaces(old.text,now.text):void 0;if(unshown!==void 0){let showing=({text},shown)=>({
kind:"text",text,shown}),sides={old:showing(old,unshown),now:showing(now,now.text)},result2=addsLongLine(file,unshown,now.text);return{...file,...sides,screened:file,result:result2,note:NEW_PLACES_NOTE,
isShownWhole:!1}}let result=file.result??obstacleIn(repo,file,old,now)??addsLongLine(file,old.shown,now.shown);return{...file,screened:file,old,now,result,note:encodingNote(old,now)}}function encodingNote(old,now){
return now.isUtf16?old.isUtf16?void 0:"saved as UTF-16":old.isUtf16&&now.kind!=="absent"?"no longer saved as UTF-16":void 0}function obstacleIn(repo,{path,oldPath,filter},old,now){let isThere=now.kind!==
"absent",{kind}=isThere?now:old;if(kind==="lfs-pointer")return isThere&&isSourceName(path)?unread(path,IN_LFS):skipped(path,"data in Git LFS");if(isThere&&filter&&!isBinaryName(path)&&!(filter==="lfs"&&
kind==="binary")&&!(isText(now)&&survivesFilter(repo,path,now.text)))return unread(path,FILTERED);let wasText=isThere&&old.shown!==""&&!isBinaryName(path);return now.kind==="illegible"||kind==="binary"&&
wasText?unread(path,NOT_UTF8):kind==="binary"?skipped(path,"binary"):!oldPath&&hasGeneratedHeader(old.text)&&(!isThere||hasGeneratedHeader(now.text))?skipped(path,"generated"):void 0}function addsLongLine({
path,isShownWhole},before,after){let added=linesOver(2e5/3,after).filter(line=>Buffer.byteLength(line)>2e5),old=new Set(added.length>0&&!isShownWhole?linesOver(2e5/3,before):[]);return added.every(line=>old.
has(line))?void 0:unread(path,LONG_LINE)}var NOT_UTF8,IN_LFS,FILTERED,LONG_LINE,ABSENT,isReviewable,init_reviewable=__esm({"src/change/reviewable.ts"(){init_common();init_text();init_limits();init_embedded_data();
init_legibility();init_lock_files();init_objects();init_screening();init_selection();init_unreviewable();NOT_UTF8="not UTF-8 text; save it as UTF-8, give its `working-tree-encoding` in .gitattributes,\
 or list it under `ignore`",IN_LFS="Git LFS stores only a pointer to it; take it out of LFS, or list it under `ignore`",FILTERED="a git filter stores it encrypted or in another form; review it yoursel\
f, and list it under `ignore`",LONG_LINE=`a line is longer than the limit of ${inBytes(2e5)}; list it under \`ignore\``,ABSENT={kind:"absent",text:"",shown:""},isReviewable=({status})=>status!=="skipp\
ed"}});export{NOT_UTF8,isReviewable,previewFiles,readTexts,init_reviewable};
