import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{init_common}from"./chunk-CSTESHXX.mjs";init_common();function totalOf(usages,tokensOf){if(usages.length===0)return{};let sum=kind=>usages.reduce((all,usage)=>all+Number(tokensOf(usage)[kind]??0),0),[cached,cacheWritten,credits]=[sum("cache\
d"),sum("cacheWritten"),sum("credits")].map(amount=>amount||void 0);return{input:sum("input"),output:sum("output"),cached,cacheWritten,credits}}var claudeTokens=usages=>totalOf(usages,usage=>{let cached=usage.
cache_read_input_tokens??0,cacheWritten=usage.cache_creation_input_tokens??0;return{input:(usage.input_tokens??0)+cached+cacheWritten,output:usage.output_tokens,cached,cacheWritten}}),copilotTokens=usages=>totalOf(
usages,({inputTokens:input,outputTokens:output,cacheReadTokens,cacheWriteTokens,copilotUsage})=>{let credits=(copilotUsage?.totalNanoAiu??0)/1e9;return{input,output,cached:cacheReadTokens,cacheWritten:cacheWriteTokens,
credits}});export{claudeTokens,copilotTokens};
