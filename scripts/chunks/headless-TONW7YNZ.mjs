import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{tokensOf}from"./chunk-GHCMQPHE.mjs";import{parseJsonLines}from"./chunk-BJ4ESNWE.mjs";import{PRIVATE_FILE_GLOBS}from"./chunk-LR2AJIQW.mjs";import{processFailure}from"./chunk-LKHFQRFI.mjs";
import{runProcess}from"./chunk-LHNJ3EKI.mjs";import{makeScratchDir,removeDir}from"./chunk-KN473K54.mjs";import{HOSTS,withLoginHint}from"./chunk-P3J5YSXM.mjs";import"./chunk-O4G2YDFE.mjs";
import"./chunk-P74ARZIS.mjs";import"./chunk-SP44XY4W.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";import{writeFileSync}from"node:fs";import{join}from"node:path";var READ_ONLY=["-p","--safe-mode","--setting-sources","user","--strict-mcp-config","--no-session-persistence","--tools","Read,Grep,Glob","--permission-mode","dontAsk","--max-turns","40","--output-form\
at","json","--disallowedTools",PRIVATE_FILE_GLOBS.map(glob=>`Read(**/${glob})`).join(",")];async function runClaude({instructions,prompt,model,effort,cwd,timeoutMs,signal}){let scratch=makeScratchDir();
try{let systemPrompt=join(scratch,"instructions.md");writeFileSync(systemPrompt,instructions);let{program}=HOSTS.claude,command=[program,...READ_ONLY,"--model",model,...effort?["--effort",effort]:[],"\
--system-prompt-file",systemPrompt],ran=await runProcess({command,cwd,input:prompt,env:{CLAUDE_CODE_MAX_RETRIES:"2"},timeoutMs,signal}),result=parseJsonLines(ran.stdout).at(-1);if(!result)return withLoginHint(
"claude",processFailure(program,ran,timeoutMs));if(result.is_error||result.result===void 0)return withLoginHint("claude",{unreachable:result.result??`${result.subtype}`});let[servedModel]=Object.entries(
result.modelUsage??{}).sort(([,a],[,b])=>(b.outputTokens??0)-(a.outputTokens??0)).map(([name])=>name);return{text:result.result,servedModel,tokens:tokensOf(result.usage?[result.usage]:[])}}finally{removeDir(
scratch)}}export{runClaude};
