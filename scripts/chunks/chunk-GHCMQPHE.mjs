import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{readTranscript}from"./chunk-BJ4ESNWE.mjs";function tokensOf(usages){let sum=key=>usages.reduce((total,usage)=>total+(usage[key]??0),0),input=sum("input_tokens")+sum("cache_creation_input_tokens")+sum("cache_read_input_tokens");return usages.length>
0?{input,output:sum("output_tokens")}:{}}function subagentUsage(transcript){let lines=readTranscript(transcript,'"usage"'),messages=[...new Map(lines.map(({message})=>[message?.id,message])).values()];
return{servedModel:messages.at(-1)?.model,tokens:tokensOf(messages.flatMap(message=>message?.usage??[]))}}export{tokensOf,subagentUsage};
