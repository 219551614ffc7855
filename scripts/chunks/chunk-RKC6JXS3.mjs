import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{DamageError,STATEMENT,StoreError,__esm,cloneStore,count,hashOf,idNumber,init_common,init_errors,init_facts,init_finding,init_layout,init_marks,init_once,init_records,init_words,memoized,numberOf,
readRecord,tagsOf,unlessMissing}from"./chunk-CSTESHXX.mjs";function indexRow(seq,place,fact){return[-seq,place,...tagsOf(fact).map(numberOfTag)]}function ledgerOver(index,last,read){let entriesBy=search=>{let entries=[];for(let at=search(index.length-1);at>0;at=
search(at)){for(;at>0&&(index[at]??-1)>=0;)at--;entries.push(new IndexedEntry(index,at,read))}return entries};return{last,tagged:memoized(tag=>{let number=numberOfTag(tag);return entriesBy(from=>index.
lastIndexOf(number,from))}),taggedAny:tags=>tags.size>0?entriesBy(searchFor([...tags].map(numberOfTag),index)):[],forEachStatement(visit){let statement=numberOf(STATEMENT);for(let at=index.lastIndexOf(
statement);at>0;at=index.lastIndexOf(statement,at-1))visit(index[at-4]??0,index[at-3]??0,index[at-2]??0,index[at-1]??0)}}}function searchFor(numbers,index){let wanted=new Set(numbers),sieve=new Uint8Array(
2**Math.ceil(Math.log2(numbers.length*64))),own=halvesOf(Float64Array.from(numbers)),halves=halvesOf(index);for(let at=0;at<own.length;at+=2)sieve[((own[at]??0)^(own[at+1]??0))&sieve.length-1]=1;return from=>{
let at=lastInSieve(halves,sieve,from);for(;at>=0&&!wanted.has(index[at]??0);)at=lastInSieve(halves,sieve,at-1);return at}}function lastInSieve(halves,sieve,from){let mask=sieve.length-1,at=from;for(;at>=
0&&sieve[((halves[2*at]??0)^(halves[2*at+1]??0))&mask]===0;)at--;return at}function ledgerOf(entries,last=entries.at(-1)?.seq??0){let index=Float64Array.from(entries.flatMap(({seq,fact},at)=>indexRow(
seq,at,fact)));return ledgerOver(index,last,place=>entries[place]?.fact)}var FIRST_TAG,numberOfTag,halvesOf,IndexedEntry,init_ledger_index=__esm({"src/findings/ledger-index.ts"(){"use strict";init_common();
init_once();init_facts();init_marks();FIRST_TAG=2,numberOfTag=tag=>typeof tag=="number"?tag:numberOf(tag);halvesOf=({buffer,byteOffset,length})=>new Int32Array(buffer,byteOffset,2*length);IndexedEntry=
class{constructor(index,start,read){this.index=index;this.start=start;this.read=read}index;start;read;loaded;get seq(){return-(this.index[this.start]??0)}tagAt(position){return this.index[this.start+FIRST_TAG+
position]??0}get subject(){return"key"in this.fact?this.fact.key:""}get fact(){return this.loaded??=this.read(this.index[this.start+1]??0,this.seq),this.loaded}}}});import{closeSync,openSync,readFileSync,readSync,rmSync,statSync}from"node:fs";function ledgerFiles(repo){let file=name=>cloneStore(repo,"ledger",name);return{facts:file("facts.jsonl"),index:file("inde\
x"),head:file("head.json"),damaged:file("damaged.txt")}}function stampOf(repo){let{facts,index}=ledgerFiles(repo),stamp=file=>{let stats=unlessMissing(file,()=>statSync(file,{bigint:!0}));return stats?
`${stats.size}:${stats.mtimeNs}:${stats.ctimeNs}`:"none"};return`${stamp(facts)} ${stamp(index)}`}function formatEntry({seq,fact}){let body=JSON.stringify({seq,fact});return`{"sum":"${hashOf(body)}","\
entry":${body}}
`}function parseEntry(line){let[,sum,body=""]=/^\{"sum":"(\w+)","entry":(.*)\}\s*$/s.exec(line)??[];return sum===hashOf(body)?JSON.parse(body):void 0}function readLedger(repo){return openLedger(repo).
ledger}function readEntries(repo){return checkEntries(ledgerFiles(repo).facts,openLedger(repo).head).checked.entries}function openLedger(repo){let files=ledgerFiles(repo),headText=()=>unlessMissing(files.
head,()=>readFileSync(files.head,"utf8"));for(;;){let[before,stamp]=[headText(),stampOf(repo)],state=`${files.head} ${before} ${stamp}`;if(lastOpened?.files===state)return lastOpened.opened;let head=readHead(
files.head),known=head??(before===void 0?NEW_HEAD:void 0),opened=known?.stamp===stamp?indexed(repo,known):checkEntries(files.facts,head);if(!(headText()!==before||stampOf(repo)!==stamp))return lastOpened=
{files:state,opened},opened}}function indexed(repo,head){let{facts,index}=ledgerFiles(repo),bytes=unlessMissing(index,()=>readFileSync(index))??Buffer.of(),blockAt=memoized(start=>readBlock(facts,start)),
lineAt=place=>{let at=place%BLOCK_BYTES,block=blockAt(place-at),end=block.indexOf(10,at);return end>=0||block.length<BLOCK_BYTES?block.subarray(at,Math.max(end,at)):Buffer.concat([block.subarray(at),lineAt(
place-at+BLOCK_BYTES)])},read=(place,seq)=>{let entry=parseEntry(lineAt(place).toString());if(entry?.seq===seq)return entry.fact;throw rmSync(index,{force:!0}),new StoreError(`${facts} changed while i\
t was being read. Try again.`)},numbers=new Float64Array(bytes.buffer,bytes.byteOffset,Math.floor(bytes.length/8));return{head,ledger:ledgerOver(numbers,head.last,read)}}function readBlock(path,start){
let bytes=Buffer.allocUnsafe(BLOCK_BYTES),file=unlessMissing(path,()=>openSync(path,"r"));if(file===void 0)return Buffer.of();try{return bytes.subarray(0,readSync(file,bytes,0,BLOCK_BYTES,start))}finally{
closeSync(file)}}function readHead(file){try{return readRecord(file)}catch(error){if(error instanceof DamageError)return;throw error}}function checkEntries(file,head){let bytes=unlessMissing(file,()=>readFileSync(
file))??Buffer.of(),end=Math.max(bytes.lastIndexOf(`
`)+1,head?.bytes??0),lines=bytes.toString("utf8",0,end).split(`
`),entries=[],damaged=new Map;for(let[at,line]of lines.entries()){let entry=parseEntry(line);entry&&entry.seq>(entries.at(-1)?.seq??0)?entries.push(entry):line.trim()!==""&&damaged.set(at+1,line)}let{
last,lastId,prunedBytes}=head??NEW_HEAD,missing=head?head.entries-entries.filter(({seq})=>seq<=last).length:0,[firstLine]=damaged.keys(),loss=[firstLine&&`line ${firstLine} cannot be read`,missing>0&&
`it has lost ${count(missing,"line")}`,!head&&"a write failed, or head.json beside it is lost",unlessMissing(file,()=>statSync(file).mtimeMs)===0&&"a write failed"].find(Boolean),highest=Math.max(last,
entries.at(-1)?.seq??0)+(loss&&!head?LOST_COUNTS:0),reason=`${file} is damaged: ${loss}. No earlier pass counts until a whole new review.`;loss&&entries.push({seq:highest+1,fact:{kind:"void",reason}});
let now={...NEW_HEAD,last:highest+(loss?1:0),lastId:highestId(entries,lastId),prunedBytes};return{head:now,ledger:ledgerOf(entries,now.last),checked:{entries,damaged:[...damaged.values()]}}}function highestId(entries,least){
return entries.reduce((most,{fact})=>Math.max(most,fact.kind==="named"?idNumber(fact):0),least)}var LOST_COUNTS,NEW_HEAD,lastOpened,BLOCK_BYTES,init_ledger=__esm({"src/store/ledger.ts"(){"use strict";
init_common();init_finding();init_ledger_index();init_marks();init_errors();init_once();init_words();init_layout();init_records();LOST_COUNTS=1e6,NEW_HEAD={last:0,lastId:0,entries:0,bytes:0,prunedBytes:0,
stamp:"none none"};BLOCK_BYTES=8*1024}});export{indexRow,ledgerOf,init_ledger_index,ledgerFiles,stampOf,formatEntry,readLedger,readEntries,openLedger,highestId,init_ledger};
