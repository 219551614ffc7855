import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{tokensOf}from"./chunk-UXNMOWUQ.mjs";import{parseJsonLines}from"./chunk-BJ4ESNWE.mjs";import{pluginPath}from"./chunk-JP3DA2UZ.mjs";import{processFailure}from"./chunk-LKHFQRFI.mjs";
import{runProcess}from"./chunk-LHNJ3EKI.mjs";import{makeScratchDir,removeDir}from"./chunk-KN473K54.mjs";import{HOSTS,withLoginHint}from"./chunk-P3J5YSXM.mjs";import{SEAT_VARIABLE}from"./chunk-O4G2YDFE.mjs";
import"./chunk-P74ARZIS.mjs";import"./chunk-SP44XY4W.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";import{readFileSync}from"node:fs";import{join}from"node:path";var READ_ONLY=["--available-tools=view,grep,glob","--deny-tool=write","--deny-tool=shell","--disable-builtin-mcps","--no-ask-user","--no-custom-instructions","--no-auto-update","--disallow-temp-dir","\
--stream=off","--output-format=json"];async function runCopilot({instructions,prompt,model,effort,cwd,timeoutMs,signal}){let scratch=makeScratchDir();try{let usageFile=join(scratch,"usage.json"),{program}=HOSTS.
copilot,guard=["--plugin-dir",pluginPath(),"--disable-mcp-server=tribunal"],choice=["--model",model,...effort?["--reasoning-effort",effort]:[]],command=[program,...READ_ONLY,...guard,...choice,"--usag\
e-output-file",usageFile],input=`${instructions}

${prompt}`,ran=await runProcess({command,cwd,input,env:{[SEAT_VARIABLE]:"1"},timeoutMs,signal}),events=parseJsonLines(ran.stdout),last=type=>events.findLast(event=>event.type===type)?.data,answer=last(
"assistant.message");if(ran.exitCode===0&&answer?.content!==void 0)return{text:answer.content,servedModel:answer.model,tokens:tokensOf(readUsages(usageFile))};let error=last("session.error")?.message;
return withLoginHint("copilot",error?{unreachable:error}:processFailure(program,{...ran,stdout:"",truncated:!1},timeoutMs))}finally{removeDir(scratch)}}function readUsages(file){try{let metrics=JSON.parse(
readFileSync(file,"utf8")).modelMetrics;return Object.values(metrics).map(({usage})=>usage)}catch{return[]}}export{runCopilot};
