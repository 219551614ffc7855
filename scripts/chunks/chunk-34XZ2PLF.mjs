import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{decodeText,init_text}from"./chunk-5WNOIQXC.mjs";import{__esm,attemptGit,gitAbout,init_common,init_git,init_limits,runGit,tryGit}from"./chunk-CSTESHXX.mjs";function listTree(repo,tree,folders=[]){return[...gitAbout(repo,[tree],["ls-tree","-r","-z",tree,"--",...folders]).matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g)].map(([,mode="",id="",path=""])=>({mode,id,path}))}
function findBlobs(repo,names){let asked=[...new Set(names)].filter(name=>!name.includes("\0"));if(asked.length===0)return new Map;let lineFor=name=>/[\r\n]/.test(name)?tryGit(repo,["rev-parse","-q","\
--verify",name]):name,input=asked.map(name=>`${lineFor(name)??""}
`).join(""),whole=attemptGit(repo,["cat-file","--batch","--follow-symlinks"],{input,maxBuffer:BATCH_BYTES}),{stdout}=whole.isDone?whole:runGit(repo,["cat-file","--batch-check","--follow-symlinks"],{input});
return parseBatch(asked,stdout,whole.isDone)}function parseBatch(names,output,hasContents){let blobs=new Map,at=0;for(let name of names){let start=output.indexOf(`
`,at)+1,[,id,type,size]=BATCH_HEADER.exec(output.toString("latin1",at,start))??[],content=size&&(hasContents||!id)?output.subarray(start,start+Number(size)):void 0;id&&type==="blob"&&blobs.set(name,{id,
bytes:Number(size),content}),at=content?start+content.length+1:start}return blobs}function readBlobs(repo,ids){if(ids.length===0)return new Map;let asked=[...new Set(ids)],{stdout}=runGit(repo,["cat-f\
ile","--batch"],{input:`${asked.join(`
`)}
`});return new Map([...parseBatch(asked,stdout,!0)].map(([id,{content=Buffer.of()}])=>[id,content]))}function*inBatches(repo,items,blobsOf){let batches=[],room=0;for(let item of items){let bytes=blobsOf(
item).reduce((sum,blob)=>sum+blob.bytes,0);(batches.length===0||bytes>room)&&(batches.push([]),room=BATCH_BYTES),batches.at(-1)?.push(item),room-=bytes}for(let batch of batches){let lacking=batch.flatMap(
blobsOf).flatMap(({id,content})=>content?[]:id),contents=readBlobs(repo,lacking);yield{batch,read:({id,content})=>content??contents.get(id)??Buffer.of()}}}function findInTrees(repo,files){let names=files.
filter(([,path])=>!/^\.\.?\//.test(path)).map(file=>file.join(":"));return[...findBlobs(repo,names)].flatMap(([path,blob])=>blob.bytes<=10485760?{...blob,path}:[])}function findFiles(repo,tree,paths){
let files=paths.map(path=>[tree,path]);return findInTrees(repo,files).map(file=>({...file,path:file.path.slice(tree.length+1)}))}function readTexts(repo,files){let texts=readStored(repo,findInTrees(repo,
files),decodeText);return files.map(file=>texts.get(file.join(":"))??"")}function readStored(repo,files,convert){let converted=new Map;for(let{batch,read}of inBatches(repo,files,file=>[file]))for(let file of batch)
converted.set(file.path,convert(read(file)));return converted}function readFilesAs(repo,tree,paths,convert){return readStored(repo,findFiles(repo,tree,paths),convert)}function readFiles(repo,tree,paths){
return readFilesAs(repo,tree,paths,decodeText)}var BATCH_BYTES,BATCH_HEADER,init_objects=__esm({"src/change/objects.ts"(){"use strict";init_common();init_text();init_limits();init_git();BATCH_BYTES=8*
1024*1024,BATCH_HEADER=/^(?:([\da-f]+) (\w+)|symlink|dangling|loop|notdir) (\d+)\n/}});export{listTree,findBlobs,readBlobs,inBatches,findFiles,readTexts,readStored,readFilesAs,readFiles,init_objects};
