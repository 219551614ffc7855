import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{describeHits,findSecrets,isStandIn,looksGenerated}from"./chunk-CSKQMMVV.mjs";import{init_private_files,isPrivateFile}from"./chunk-ILF5MPS5.mjs";import{MASK,decodeBase64,init_span,mergeOverlaps,
valuesOf}from"./chunk-NWGYFDEL.mjs";import{init_common}from"./chunk-CSTESHXX.mjs";init_common();import{unescape as decodePercents}from"node:querystring";import{stripVTControlCharacters}from"node:util";init_private_files();init_span();var MAX_PASSES=4,MIN_CHARS=6,UNMISTAKABLE_CHARS=16,SECRET_NAME=/secret|passw|passphrase|token|credential|(?:^|[\W_])(?:pass|pw|(?<=_)pwd|(?:api)?key|auth|pat|salt)(?:$|[\W_])/i,LOOSELY_NAMED=/(?:key|token|auth|pass|secret|salt|pw)\w{0,30}["']?[ \t]{0,9}[:=][\s[]{0,40}["']?([^\s"',]{12,500})/gi,
SETTINGS=/secret|credential|(?:^|[/.])(?:config|settings|local)[/.]/i,WORD=/[\w+%-]{12,500}/g,PRINTED_WORD=/[\w+/%-]{12,}={0,2}/g,PIECE_CHARS=12;function createMasker(){let known=new KnownValues,files=new Set;
async function findAndRemember(text,path){let spans=await findSecrets(text,path);for(let value of spans.flatMap(span=>valuesOf(text,span)))known.add(spellings(value).filter(isDistinctive));return path!==
void 0&&spans.length>0&&files.add(path),spans}return{files,scan:async(text,path)=>describeHits(text,await findAndRemember(text,path)),maskKnown:text=>maskRanges(text,known.find(text)),async mask(text,path){
let masked=text;for(let pass=0;pass<MAX_PASSES;pass++){let ranges=[...await findAndRemember(masked,path),...known.find(masked)];if(ranges.length===0)break;masked=maskRanges(masked,ranges)}return masked}}}
function isDistinctive(value){let isWord=new RegExp("^\\p{Lu}?[\\p{Ll}_.-]+$|^[A-Z_]+$","u").test(value);return value.length>=UNMISTAKABLE_CHARS||value.length>=8&&!isWord}function spellings(value){let fromUrl=[
decodePercents(value)].filter(decoded=>!/[\r\n]/.test(decoded)),fromBase64=[decodeBase64(value).trimEnd()].filter(decoded=>/^[!-~]+$/.test(decoded));return[value,JSON.stringify(value).slice(1,-1),Buffer.
from(value).toString("base64"),...fromUrl,...fromBase64]}var roll=(hash,code)=>(hash<<3^code)&262143,KnownValues=class{values=new Set;lengthsByHead=new Map;headHashes=new Uint8Array(262144);add(values){
for(let value of values){if(value.length<MIN_CHARS||this.values.has(value))continue;let copy=Buffer.from(value).toString(),head=copy.slice(0,MIN_CHARS);this.values.add(copy),this.lengthsByHead.set(head,
(this.lengthsByHead.get(head)??new Set).add(copy.length)),this.headHashes[head.split("").reduce((hash,unit)=>roll(hash,unit.charCodeAt(0)),0)]=1}}find(text){let found=[];if(this.values.size===0)return found;
for(let index=0,hash=0;index<text.length;index++){if(hash=roll(hash,text.charCodeAt(index)),this.headHashes[hash]===0)continue;let start=index+1-MIN_CHARS;if(start<(found.at(-1)?.end??0))continue;let end=this.
longestEnd(text,start);end>start&&found.push({start,end})}return found}longestEnd(text,start){let longest=start;for(let length of this.lengthsByHead.get(text.slice(start,start+MIN_CHARS))??[]){let end=start+
length;end<=longest||end>text.length||!this.values.has(text.slice(start,end))||(length>=UNMISTAKABLE_CHARS||standsAlone(text,start,end))&&(longest=end)}return longest}};function standsAlone(text,start,end){
let before=text.slice(Math.max(0,start-3),start);return/(?:^|[^A-Za-z\d]|\\[nrt]|\dm| -[a-z])$/.test(before)&&!/[A-Za-z\d]/.test(text.charAt(end))}function maskRanges(text,ranges){let merged=mergeOverlaps(
ranges);return merged.map((range,at)=>text.slice(merged[at-1]?.end??0,range.start)+maskLines(text,range)).join("")+text.slice(merged.at(-1)?.end??0)}function maskLines(text,{start,end}){let value=text.
slice(start,end);if(!value.includes(`
`))return MASK;let lineStart=text.lastIndexOf(`
`,start)+1,laterLines=lineStart<start&&/[ \t+-]/.test(text.charAt(lineStart))?/\n([+-]?[ \t]*)[^\r\n]*/g:/\n()[^\r\n]*/g;return value.replace(/^[^\r\n]*/,MASK).replace(laterLines,`
$1${MASK}`)}async function maskPrinted(output,env,files){let variables=Object.entries(env).map(([name,value=""])=>({name,value})),values=[variables.flatMap(({name,value})=>SECRET_NAME.test(name)?value.
trim().split(/\r?\n/):[]),variables.flatMap(({value})=>/^(?:[a-z]:)?[/\\]/i.test(value)?[]:generatedIn(value)),await valuesIn(variables.flatMap(({value})=>value.includes("://")?value:[]).join(`
`))];for(let[path,text]of files){let isOneSecret=/^\S{6,500}\s*$/.test(text)&&(isPrivateFile(path)||SECRET_NAME.test(path)),unnamed=isPrivateFile(path)||SETTINGS.test(path)?generatedIn(text):[];values.
push(isOneSecret?[text.trim()]:[],unnamed,await valuesIn(text,path))}let find=finderOf([...new Set(values.flat())].filter(value=>!isStandIn(value))),plain=stripVTControlCharacters(output),found=find(plain);
return found.length>0?maskRanges(plain,found):maskRanges(output,find(output))}function finderOf(values){let known=new KnownValues;known.add(values.flatMap(spellings));let endsOf=value=>[value.slice(0,
PIECE_CHARS),value.slice(-PIECE_CHARS)],ends=new Set(values.filter(looksGenerated).flatMap(endsOf)),holdsOne=word=>{let decoded=[word.includes("%")?decodePercents(word):"",decodeBase64(word),Buffer.from(
word,"hex").toString("latin1")];return endsOf(word).some(end=>ends.has(end))||decoded.some(text=>known.find(text).length>0)};return text=>{let words=[...text.matchAll(PRINTED_WORD)].filter(([word])=>holdsOne(
word));return[...known.find(text),...words.map(({0:word,index:start})=>({start,end:start+word.length}))]}}var generatedIn=text=>text.match(WORD)?.filter(looksGenerated)??[];async function valuesIn(text,path){
let named=Array.from(text.matchAll(LOOSELY_NAMED),([,value=""])=>value);return[...(await findSecrets(text,path)).flatMap(span=>valuesOf(text,span)),...named.filter(value=>looksGenerated(value)&&!value.
includes("("))]}export{createMasker,maskPrinted};
