import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{readTranscript}from"./chunk-3453PXXK.mjs";import{setTimeout as sleep}from"node:timers/promises";function tokensOf(usages){let sum=key=>usages.reduce((total,usage)=>total+(usage[key]??0),0);return usages.length>0?{input:sum("inputTokens"),output:sum("outputTokens")}:{}}async function readOnceWritten(transcript,type,agentId,isLast){
for(let tries=0;;tries++){let events=readTranscript(transcript,`"${type}"`).filter(event=>event.type===type&&event.agentId===agentId),last=events.at(-1);if(!transcript||last&&isLast(last)||tries===10)
return events;await sleep(50)}}async function subagentUsage(transcript,agentId){let usages=(await readOnceWritten(transcript,"session.usage_record",agentId,({data})=>data?.usage?.finishReason!=="tool_\
calls")).flatMap(({data})=>data?.usage??[]);return{servedModel:usages.at(-1)?.model,tokens:tokensOf(usages)}}async function lastMainMessage(transcript){return(await readOnceWritten(transcript,"assista\
nt.message",void 0,({data})=>!data?.toolRequests?.length)).at(-1)?.data?.content??""}export{tokensOf,subagentUsage,lastMainMessage};
