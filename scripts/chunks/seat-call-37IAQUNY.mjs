import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{claudeTokens}from"./chunk-QANILOV7.mjs";import{ask}from"./chunk-YDI6V6OB.mjs";import{objectOf,textOf}from"./chunk-O3453DVT.mjs";import{BridgeError}from"./chunk-S4JNEBIZ.mjs";
import{promptFor}from"./chunk-77RFUPVL.mjs";import{failureCode,outOfTurns,resetNote}from"./chunk-3YOFGVHX.mjs";import"./chunk-IJ2QSNE4.mjs";import"./chunk-H7NTJKA5.mjs";import"./chunk-ULKOE7GF.mjs";
import"./chunk-CBEBYB62.mjs";import"./chunk-3SRBKNJA.mjs";import"./chunk-524D2YVJ.mjs";import"./chunk-Z4RRRR2R.mjs";import"./chunk-IMI4CQRF.mjs";import"./chunk-35LPTTRO.mjs";
import"./chunk-UAHZISNP.mjs";import"./chunk-5VWCFPCI.mjs";import"./chunk-GT4JR2MJ.mjs";import{splitGlobs}from"./chunk-TCRVPFBI.mjs";import"./chunk-JKTKSDMV.mjs";import"./chunk-UC2EOVU7.mjs";
import"./chunk-QG7J247R.mjs";import"./chunk-D6RKB57I.mjs";import"./chunk-ZJ6TVES6.mjs";import"./chunk-MXTCWNH4.mjs";import"./chunk-MK5KMT45.mjs";import"./chunk-JZNRA7EY.mjs";
import"./chunk-M4YY3CXI.mjs";import"./chunk-I2AXNDBF.mjs";import"./chunk-2JDIMK7R.mjs";import"./chunk-XJ53YV75.mjs";import"./chunk-LPJQ4PRV.mjs";import"./chunk-CSKQMMVV.mjs";
import"./chunk-7CVCMC6E.mjs";import"./chunk-ZQVBX4KA.mjs";import"./chunk-R3YX4ESE.mjs";import{init_read_policy,isOutside,readPolicyOfReview}from"./chunk-MFJXWOWC.mjs";import"./chunk-TY57RKRE.mjs";
import"./chunk-RKC6JXS3.mjs";import"./chunk-ILF5MPS5.mjs";import"./chunk-5NDAWKQZ.mjs";import"./chunk-HAIEZODA.mjs";import"./chunk-MXGK6OXZ.mjs";import"./chunk-LGIHSOV7.mjs";
import{require_picomatch}from"./chunk-EB65ZIDF.mjs";import"./chunk-SK7GEHBU.mjs";import"./chunk-6QODB44M.mjs";import{init_objects,listTree,readFiles}from"./chunk-34XZ2PLF.mjs";import"./chunk-FVEZR67Q.mjs";
import"./chunk-4QTCE3GL.mjs";import"./chunk-5WNOIQXC.mjs";import"./chunk-Z6BIRLWK.mjs";import"./chunk-L4UBX3R3.mjs";import"./chunk-YVHLB2XH.mjs";import{seatNamed}from"./chunk-5ZA6EDZU.mjs";
import"./chunk-MSURYDEP.mjs";import"./chunk-I46IK32L.mjs";import"./chunk-2ENJVG6K.mjs";import"./chunk-AJNLYOEB.mjs";import"./chunk-NWGYFDEL.mjs";import{__toESM,init_common,init_errors,
init_git,init_limits,init_words,messageOf,shorten,tryGit}from"./chunk-CSTESHXX.mjs";init_common();import{setTimeout as sleep}from"node:timers/promises";init_errors();init_common();var import_picomatch=__toESM(require_picomatch(),1);init_git();init_objects();init_read_policy();import{readFileSync,realpathSync,statSync}from"node:fs";import{join,relative,resolve}from"node:path";init_errors();init_limits();init_words();var MAX_LINES=2e3,MAX_LINE_CHARS=2e3,MAX_FILES=100,MAX_RESULT_CHARS=5e4,text=description=>({type:"string",description}),number=description=>({type:"integer",description}),FOLDER=text("A folder or file\
, relative to the root. Default: the root.");function tool(name,description,required,properties){return{name,description,inputSchema:{type:"object",properties,required:[required]}}}var TOOLS=[tool("Re\
ad","Reads a file of the code under review, with line numbers.","file_path",{file_path:text("Relative to the root of the repository."),offset:number("The first line. Default: 1."),limit:number(`How ma\
ny lines. Default: ${MAX_LINES}.`)}),tool("Grep","Finds lines in the code under review. Files that git ignores are not searched.","pattern",{pattern:text("A Perl-compatible regular expression. Start i\
t with (?i) to ignore case."),path:FOLDER,glob:text("Only files that match, such as *.ts."),context:number("Lines to show before and after each match.")}),tool("Glob","Lists the files of the code unde\
r review that match a pattern.","pattern",{pattern:text("Such as src/**/*.ts."),path:FOLDER})],RUNNERS=new Map(Object.entries({Read:read,Grep:grep,Glob:glob}));async function runTool(reader,name,input){
let{repo,masker}=reader.review;try{let run=RUNNERS.get(name);if(!run)return`There is no tool named ${name}. A seat can only read.`;let path=relative(repo.root,resolve(repo.root,textOf(input.file_path??
input.path)??"."));if(isOutside(path))return"Seats read only inside the repository.";let result=(await run(reader,path.replaceAll("\\","/"),input)).join(`
`)||"Nothing found.",cut=result.length>MAX_RESULT_CHARS?`
(Cut short. Ask for less at a time.)`:"";return masker.maskKnown(result).slice(0,MAX_RESULT_CHARS)+cut}catch(error){if(error instanceof BridgeError)throw error;return masker.mask(messageOf(error))}}async function read(reader,path,{
offset,limit}){let{repo,run,masker}=reader.review,content=readFiles(repo,run.change.tree,[path]).get(path)??readIgnored(reader,path);if((await allowed(reader,[path])).length===0)throw new Error("The u\
ser's permission rules deny this file.");if(content.includes("\0"))throw new Error(`${path} is not text.`);let lines=numbered(await masker.mask(content,path)),start=Math.max(Number(offset)||1,1)-1,end=start+
(Number(limit)||MAX_LINES);return[...lines.slice(start,end),...end<lines.length?[`(${lines.length-end} more lines.)`]:[]]}function readIgnored({review:{repo,run}},path){let file=join(repo.root,path),stats=statSync(
file,{throwIfNoEntry:!1}),realPath=stats?relative(repo.root,realpathSync(file)).replaceAll("\\","/"):path,refusal=readPolicyOfReview(repo,run.policy,run.change).refusalOf(realPath);if(refusal)throw new Error(
refusal);let isInCheckout=!isOutside(realPath)&&!/(^|\/)\.git(\/|$)/i.test(realPath);if(run.policy.seatsRead!=="working-tree"||!stats?.isFile()||!isInCheckout)throw new Error(`${path} is no file of th\
e code under review.`);if(stats.size>10485760)throw new Error(`${path} is too large to read.`);return readFileSync(file,"utf8")}async function grep(reader,folder,input){let{repo,run,masker}=reader.review,
{tree}=run.change,output=tryGit(repo,[...["grep","-I","-z","-n","-P","--no-color","--no-column","--no-recurse-submodules"],"-e",String(input.pattern),tree,"--",folder||"."]);if(output===void 0)return[
"No line matches, or the pattern is not valid."];let isWanted=matcher(splitGlobs(textOf(input.glob)??"*")),hits=new Map;for(let line of output.split(`
`)){let[name="",at]=line.split("\0"),path=name.slice(tree.length+1);isWanted(path)&&(hits.get(path)??hits.set(path,[]).get(path))?.push(Number(at))}let around=Math.min(Math.max(Number(input.context)||
0,0),50),found=hits.size>MAX_FILES?[`(The first ${MAX_FILES} of ${hits.size} files.)`]:[];for(let[path,content]of readFiles(repo,tree,await allowed(reader,[...hits.keys()].slice(0,MAX_FILES)))){let lines=numbered(
await masker.mask(content,path)),shown=hits.get(path)?.flatMap(at=>lines.slice(Math.max(at-1-around,0),at+around));found.push(`${path}
${[...new Set(shown)].join(`
`)}`)}return found}async function glob({review:{repo,run}},folder,{pattern}){let paths=listTree(repo,run.change.tree,[folder||"."]).map(({path})=>path),isWanted=matcher([String(pattern)]);return paths.
filter(path=>isWanted(path)||folder!==""&&isWanted(path.slice(folder.length+1)))}function matcher(globs){let anywhere=one=>one.includes("/")?one:`**/${one}`,wanted=globs.filter(one=>!one.startsWith("!")).
map(anywhere),ignore=globs.filter(one=>one.startsWith("!")).map(one=>anywhere(one.slice(1)));return(0,import_picomatch.default)(wanted.length>0?wanted:"**",{dot:!0,ignore})}async function allowed({review:{
repo,run},signal},paths){let denied=await ask({kind:"denied",paths:paths.map(path=>join(repo.root,path))},signal),{isDenied}=readPolicyOfReview(repo,run.policy,run.change);return Array.isArray(denied)?
paths.filter(path=>!denied.includes(join(repo.root,path))&&!isDenied(path)):[]}function numbered(content){return content.split(`
`).map((line,index)=>`${index+1}	${shorten(line,MAX_LINE_CHARS)}`)}var MAX_TURNS=40,LAST_TURN={type:"text",text:"You have no tool calls left. Answer now."},MAX_TOKENS=64e3,OVERLOAD_PAUSES_MS=[2e3,4e3,8e3,16e3],OTHER_PAUSES_MS=[2e3,5e3],CUT_SHORT={unreachable:"its req\
uest was cut short"};async function callSeat({review,job,signal}){let{instructions:system,effort}=seatNamed(review.run,job.seat),request={model:job.model,system,effort,thinking:!0,tools:TOOLS,maxTokens:MAX_TOKENS},
earlier=[],latest=[{type:"text",text:await promptFor(review,job)}],usages=[];for(let turn=1;;turn++){let marked=latest.with(-1,{...latest.at(-1),cache_control:{type:"ephemeral"}}),prompt=[...earlier,{
role:"user",content:marked}],{model:servedModel,usage,...completion}=await complete(request,prompt,signal);usage&&usages.push(usage);let tokens=claudeTokens(usages);if("unreachable"in completion)return{
...completion,tokens};let{text:text2,content}=completion,calls=content.filter(({type})=>type==="tool_use");if(calls.length===0)return{servedModel,tokens,text:text2};if(turn===MAX_TURNS)return{servedModel,
tokens,...outOfTurns({maxTurns:MAX_TURNS})};earlier.push({role:"user",content:latest},{role:"assistant",content}),latest=[];for(let{id,name,input}of calls){let result=await runTool({review,signal},String(
name),objectOf(input));latest.push({type:"tool_result",tool_use_id:id,content:result})}turn===MAX_TURNS-1&&latest.push(LAST_TURN)}}async function complete(request,prompt,signal){for(let repeats=0;;){let result;
try{result=objectOf(await ask({kind:"model",request:{...request,prompt}},signal))}catch(error){if(failureCode(messageOf(error))==="no-model")return{code:"no-model",unreachable:"it is not in the organi\
sation's allowlist"};let most=Number(/in one reply \((\d+)\)/.exec(messageOf(error))?.[1]);if(!(most<request.maxTokens))throw error;request.maxTokens=most;continue}let{model,usage}=result;if(signal.aborted)
return{...CUT_SHORT,usage};if(result.reason!=="api-error")return{model,usage,...readReply(result,request.maxTokens)};let failure=await readError(result,signal);if(failure.code!=="passing")return{...failure,
usage};let pauseMs=((result.status??0)>=500?OVERLOAD_PAUSES_MS:OTHER_PAUSES_MS)[repeats++];if(pauseMs===void 0)return{...failure,code:"cannot-serve",usage};await sleep(pauseMs,void 0,{signal}).catch(()=>{})}}
function readReply({isAnswered,reason,text:text2,content,usage},maxTokens){if(isAnswered===!1&&reason!=="empty-reply")return CUT_SHORT;let unreachable=`it used up its ${maxTokens} tokens of output bef\
ore its answer was whole`;if((usage?.output_tokens??0)>=maxTokens)return{code:"cannot-serve",unreachable,partial:text2};if(isAnswered===!1)return{code:"cannot-serve",unreachable:"it gave no text, as w\
hen it refuses"};if(typeof text2!="string"||!Array.isArray(content))throw new BridgeError("a reply of an unknown shape");return{text:text2,content}}async function readError({status,error="unknown"},signal){
if(!status)return{code:"passing",unreachable:"the connection was lost; check the network"};if(status===401)return{code:"login",unreachable:"the login was refused (HTTP 401); run /login"};if(status===403)
return{code:"no-model",unreachable:"the account may not use it (HTTP 403)"};let failure={code:failureCode(error,status),unreachable:`its request failed (HTTP ${status}, ${error})`};if(status!==429)return failure;
let limits=await ask({kind:"limits"},signal).catch(()=>[])??[],[fullest]=limits.toSorted((a,b)=>b.percentUsed-a.percentUsed);if(!fullest)return{...failure,unreachable:`${failure.unreachable}; /usage s\
hows when the plan's limits reset`};let reset=resetNote(fullest.resetsAt);return fullest.percentUsed>=100?{code:"quota",unreachable:`the plan's limit is used up${reset}`}:{...failure,unreachable:`${failure.
unreachable}; the plan's limit was ${fullest.percentUsed}% used${reset}`}}export{callSeat};
