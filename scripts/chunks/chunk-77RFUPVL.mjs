import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{failureCode}from"./chunk-3YOFGVHX.mjs";import{dropHold,loadSources,remember,reserve,settle}from"./chunk-IJ2QSNE4.mjs";import{checklistFacts,raisedFacts,readerOf,readingFacts}from"./chunk-ULKOE7GF.mjs";
import{dueCalls,isDue,jobKey,recordDone}from"./chunk-CBEBYB62.mjs";import{buildTriagePrompt}from"./chunk-3SRBKNJA.mjs";import{forgetLacked,rememberLacked}from"./chunk-UAHZISNP.mjs";import{
section}from"./chunk-GT4JR2MJ.mjs";import{init_ledger,readLedger}from"./chunk-RKC6JXS3.mjs";import{splitAnswer}from"./chunk-FVEZR67Q.mjs";import{SECOND_LOOK,findingsAt,missingFindings,raisedFindings,
stillUnread}from"./chunk-L4UBX3R3.mjs";import{attemptsOf,reviewers,seatNamed,seatState}from"./chunk-5ZA6EDZU.mjs";import{fieldsOf,fileOf,isFields}from"./chunk-AJNLYOEB.mjs";import{TRIAGE,
answerTo,asClause,asParagraphs,costOfCall,digest,estimateCall,inBytes,init_common,init_cost,init_digest,init_facts,init_file_names,init_finding,init_join,init_limits,init_quotes,init_words,isTelling,pathsMeant,
squeeze,tokensIn}from"./chunk-CSTESHXX.mjs";init_common();init_facts();init_finding();init_quotes();init_ledger();init_digest();init_file_names();init_join();init_limits();init_words();init_common();init_cost();var SLACK_MS=6e4;function hasBudget({run}){return Object.keys(run.budget??{}).length>0}var callId=({run},job)=>({run:run.id,call:jobKey(job)});async function promptChars({run},job,prompt){return seatNamed(
run,job.seat).instructions.length+(await prompt()).length}async function admit(review,job,prompt,own){if(!hasBudget(review))return!0;let overrun=await reserve(review.home??review.repo,review.run.budget??
{},{...callId(review,job),...estimateCall(job.model,await promptChars(review,job,prompt)),timeoutMs:seatNamed(review.run,job.seat).timeoutSeconds*1e3+SLACK_MS,own});return overrun&&await recordDone(review,
{...job,overrun}),!overrun}async function charge(review,job,prompt,reply){let model=reply.servedModel??job.model,{usd,tokens}=costOfCall(model,reply,"text"in reply),written=writtenIn(reply),guessed=tokens===
null&&written!==void 0?estimateCall(model,await promptChars(review,job,prompt),tokensIn(written.length)):void 0,amount={usd:usd??guessed?.usd??null,tokens:tokens??guessed?.tokens??0};settle(review.home??
review.repo,callId(review,job),amount,review.run.change.branch)}function writtenIn(reply){return"text"in reply?reply.text:reply.code==="limit"?reply.partial??"":void 0}function release(review,job){hasBudget(
review)&&dropHold(review.home??review.repo,callId(review,job))}init_common();init_limits();function textsOf(text,field){let textsIn=value=>{if(typeof value!="object"||value===null)return[];let fields=isFields(value)?fieldsOf(value):{},own=field==="file"?fileOf(fields):fields.quote;
return[...typeof own=="string"?[own]:[],...Object.values(value).flatMap(textsIn)]},{draft,final}=splitAnswer(text),texts=[...final,...draft].flatMap(segment=>segment.kind==="json"?textsIn(segment.value):
[]);return[...new Set(texts)].slice(0,2*1e3)}async function maskAnswer(text,masker){let{draft,final}=splitAnswer(text),parts=[],plain="";for(let segment of[...draft,...final]){if(segment.kind!=="json"||
!/\b(?:severity|decision|asked)["'”’]?\s*:/i.test(segment.source)){plain+=segment.source;continue}parts.push(await masker.mask(plain),JSON.stringify(await maskStrings(segment.value,masker))),plain=
segment.comments.map(comment=>` ${comment}
`).join("")}return masker.maskKnown(parts.join("")+await masker.mask(plain))}async function maskStrings(value,masker,path){if(typeof value=="string")return masker.mask(value,path);if(typeof value!="ob\
ject"||value===null)return value;let file=isFields(value)?fileOf(fieldsOf(value)):void 0,entries=[];for(let[key,inner]of Object.entries(value)){let within=/^(?:quote|snippet|code)$/i.test(key)&&typeof file==
"string"?file:path;entries.push([/^\w{1,12}$/.test(key)?key:await masker.mask(key),await maskStrings(inner,masker,within)])}return Array.isArray(value)?entries.map(([,inner])=>inner):Object.fromEntries(
entries)}var TOO_LARGE=`its answer is larger than the limit of ${inBytes(2097152)}`,loadedSources=new WeakMap;async function sourcesFor(review,names){let{repo,run,inputs,masker}=review,loaded=loadedSources.get(
review)??new Map;loadedSources.set(review,loaded);let snapshot={repo,tree:run.change.tree,patches:[...inputs.patches,...inputs.rework],masker},lacking=names.filter(name=>!loaded.has(name));for(let[name,
source]of await loadSources(snapshot,lacking))loaded.set(name,source);let changed=snapshot.patches.map(({path})=>path),wanted=new Set([...new Set(names)].flatMap(name=>[name,...pathsMeant(name,changed)]));
return new Map([...loaded].filter(([name])=>wanted.has(name)))}async function basePrompt(review,job){let{run,inputs}=review,{role}=seatNamed(run,job.seat);if(role==="reviewer")return inputs.parts[job.
part]?.prompt??"";if(role==="requirements")return inputs.requirements??"";let findings=findingsAt(run,job.part),files=findings.map(({file})=>file);return buildTriagePrompt({...inputs,sources:await sourcesFor(
review,files),findings,reviewers:reviewers(run).map(({name})=>name),isSecondLook:job.part===SECOND_LOOK,wantsScripts:run.reproduce!=="off"})}function retryNote(errors){return`Your last answer broke it\
s contract:
${errors.map(error=>`- ${error}`).join(`
`)}
Repair it: answer again with the whole JSON object and nothing else, and keep all that you reported.`}async function promptFor(review,job,codeDir){let{language}=seatNamed(review.run,job.seat),prompt=asParagraphs(
await basePrompt(review,job),codeDir&&`The code under review is in ${JSON.stringify(codeDir)}. Read it there; paths are relative to it.`,language&&`Write titles, scenarios, fixes and reasons in this l\
anguage: ${JSON.stringify(language)}. Keep the JSON's keys and fixed values in English, and quotes, paths and words copied from the scope exactly as they are.`,section("Your last answer","answer",job.
earlier),job.errors&&retryNote(job.errors));return review.masker.maskKnown(prompt)}async function questionOf(review,job){let seat=seatNamed(review.run,job.seat),{baseTree,tree}=review.run.change;return digest(
readerOf(seat),baseTree,seat.role==="triage"&&tree,await basePrompt(review,job))}async function reuseAnswer(review,job){let{repo,run}=review;if(!run.policy.reuses||job.attempt>0||job.seat!==TRIAGE&&run.
change.paths.length>0)return!1;let stored=answerTo(readLedger(repo),await questionOf(review,job));if(!stored)return!1;let{text,model=job.model,servedModel}=stored;return await recordAnswer(review,{...job,
model},{...await readAnswer(review,job,text),servedModel}),!0}async function deliver(review,job,reply,durationMs){if(!isDue(review.run,job))return;durationMs===void 0?release(review,job):await charge(
review,job,()=>promptFor(review,job),reply);let{tokens,usd,premiumRequests}=reply,cost=durationMs===void 0?void 0:{tokens,usd,premiumRequests,durationMs};await recordAnswer(review,job,{...await answerOf(
review,job,reply),cost});let again=!review.reading&&dueCalls(review.run).find(({seat,part})=>seat===job.seat&&part===job.part);again&&await admit(review,again,()=>promptFor(review,again))}async function answerOf(review,job,reply){
let{repo,home=repo,run,masker}=review;if("unreachable"in reply){let{unreachable:cause,partial:written,code=failureCode(cause)}=reply,unreachable=masker.maskKnown(asClause(await masker.mask(cause),400)),
partial=written?await readAnswer(review,job,written.slice(0,2097152)):void 0;return code==="no-model"&&rememberLacked(home,seatNamed(run,job.seat),job.model),{unreachable,code,partial}}return reply.text.
length>2097152?answerOf(review,job,{unreachable:TOO_LARGE,code:"other",partial:reply.text}):(forgetLacked(home,seatNamed(run,job.seat),job.model),{...await readAnswer(review,job,reply.text),servedModel:reply.
servedModel})}async function recordAnswer(review,job,answer){let question=await questionOf(review,job);await recordDone(review,{...job,answer});let{run,inputs}=review,seat=seatNamed(run,job.seat),attempts=attemptsOf(
run,job.seat,job.part),{status}=seatState(run,seat,job.part);if(status==="due")return;let isWhole=status==="answered"&&stillUnread(attempts).length===0,{model,servedModel}={...job,...answer},origin={run:run.
id,since:run.since,question,model,servedModel},told=text=>isWhole&&answer.cost?[{kind:"answer",...origin,text}]:[];remember(review,context=>{if(seat.role==="triage")return"text"in answer?told(answer.text):
[];if(seat.role==="requirements")return[...raisedFacts(run,missingFindings(run),context),...checklistFacts(run,context.at)];let reading=readingFacts(run,inputs.ruleKeys,seat),hasMoreParts=reading.length===
0&&run.change.paths.length===0;return[...raisedFacts(run,raisedFindings(run,attempts),context),...hasMoreParts?told('{"findings": []}'):reading]})}async function readAnswer(review,job,raw){await sourcesFor(
review,[...textsOf(raw,"file"),...filesQuoted(review,raw)]);let text=await maskAnswer(raw,review.masker),judged=job.seat===TRIAGE?findingsAt(review.run,job.part).map(({file})=>file):[];return{text,sources:await sourcesFor(
review,[...textsOf(text,"file"),...filesQuoted(review,text),...judged]),shown:await basePrompt(review,job)}}function filesQuoted({inputs},text){let lines=textsOf(text,"quote").flatMap(quote=>quote.split(
`
`).filter(isTelling).slice(0,1).map(squeeze));return lines.length===0?[]:inputs.patches.flatMap(({path,hunks})=>{let diff=squeeze(hunks.flatMap(hunk=>hunk.lines).join(""));return lines.some(line=>diff.
includes(line))?path:[]})}export{admit,release,retryNote,promptFor,reuseAnswer,deliver};
