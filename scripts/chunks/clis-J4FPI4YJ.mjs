import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{claudeTokens,copilotTokens}from"./chunk-QANILOV7.mjs";import{pastTurns,runProgram}from"./chunk-2GRCEXVH.mjs";import"./chunk-CXFD6VJ5.mjs";import{outOfTurns,saidFailure}from"./chunk-3YOFGVHX.mjs";
import"./chunk-CSWUEM2P.mjs";import{exportedKey}from"./chunk-UC2EOVU7.mjs";import"./chunk-MK5KMT45.mjs";import{parse,stringify}from"./chunk-M4YY3CXI.mjs";import"./chunk-I2AXNDBF.mjs";
import{claudeDenyRules,init_read_policy}from"./chunk-MFJXWOWC.mjs";import"./chunk-TY57RKRE.mjs";import"./chunk-ILF5MPS5.mjs";import"./chunk-LGIHSOV7.mjs";import"./chunk-EB65ZIDF.mjs";
import"./chunk-34XZ2PLF.mjs";import"./chunk-4QTCE3GL.mjs";import"./chunk-5WNOIQXC.mjs";import"./chunk-5ZA6EDZU.mjs";import"./chunk-2ENJVG6K.mjs";import{SEAT_VARIABLE,attempt,init_attempt,
init_common,init_environment,init_errors,init_plugin_root,messageOf,pluginPath}from"./chunk-CSTESHXX.mjs";init_common();import{randomUUID}from"node:crypto";import{mkdirSync,readFileSync,rmSync,writeFileSync}from"node:fs";import{homedir}from"node:os";import{join}from"node:path";init_environment();init_errors();init_plugin_root();init_attempt();init_read_policy();function write(folder,name,text){return writeFileSync(join(folder,name),text),join(folder,name)}function busiestModel(usages,output){return Object.entries(usages??{}).sort(([,a],[,b])=>(b[output]??0)-
(a[output]??0))[0]?.[0]}var CLAUDE_FLAGS=`-p --safe-mode --setting-sources=user --strict-mcp-config --no-session-persistence
  --tools=Read,Grep,Glob --permission-mode=dontAsk --output-format=stream-json --verbose`.split(/\s+/),OTHER_LOGIN="the project's .claude/settings.json logs in with `apiKeyHelper`, which Tribunal runs\
 only from your own settings; copy it to .claude/settings.local.json, or set ANTHROPIC_API_KEY";async function claude(call,scratch){let{instructions,prompt,model,effort,maxTurns,cwd}=call,{login,lacksKeyHelper,
denied=[],secretFiles=[]}=call.project??{};if(lacksKeyHelper&&!exportedKey("claude",{...process.env,...login?.env}))return{code:"not-called",unreachable:OTHER_LOGIN};let env={...login?.env,CLAUDE_CODE_EFFORT_LEVEL:effort},
settings={...login,env,permissions:{deny:claudeDenyRules(cwd,denied,secretFiles)}},args=[...CLAUDE_FLAGS,"--model",model,...effort?["--effort",effort]:[],`--max-turns=${maxTurns}`];args.push("--system\
-prompt-file",write(scratch,"instructions.md",instructions)),args.push("--settings",write(scratch,"settings.json",JSON.stringify(settings)));let{ending,last,failure}=await runProgram(["claude",...args],
call,{input:prompt,env:{CLAUDE_CODE_DISABLE_ATTACHMENTS:"1"},stopsAt:line=>/^\{"type":"system","subtype":"api_retry","attempt":3,.*"error_status":403/.test(line)});if(ending==="stopped")return saidFailure(
"the account may not use it, or its credentials have expired (HTTP 403)");let event=last("result");if(!event)return failure();let{usage,result:text,subtype,errors,api_error_status:status}=event,spent={
tokens:claudeTokens(usage?[usage]:[]),usd:event.total_cost_usd};return subtype==="error_max_turns"?{...spent,...outOfTurns(call)}:event.is_error||text===void 0?{...spent,...saidFailure(text??errors?.join(
"; ")??`${subtype}`,status??void 0)}:{...spent,text,servedModel:busiestModel(event.modelUsage,"outputTokens")}}var COPILOT_FLAGS=`--available-tools=view,grep,glob --deny-tool=write --deny-tool=shell -\
-disable-builtin-mcps
  --no-ask-user --no-custom-instructions --no-auto-update --no-remote-export --disallow-temp-dir --stream=off
  --output-format=json`.split(/\s+/);async function copilot(call,scratch){let{model,effort}=call,usageFile=join(scratch,"usage.json"),args=[...COPILOT_FLAGS,"--plugin-dir",pluginPath(),"--disable-mcp-\
server=tribunal","--model",model];effort&&model!=="auto"&&args.push("--reasoning-effort",effort);let ran=await runProgram(["copilot",...args,"--usage-output-file",usageFile],call,{env:{[SEAT_VARIABLE]:"\
1",COPILOT_ALLOW_ALL:"false"},stopsAt:pastTurns(/^\{"type":"assistant\.turn_start"/,call)}),spent=attempt(()=>{let{modelMetrics,totalPremiumRequestCost:premiumRequests}=JSON.parse(readFileSync(usageFile,
"utf8")),usages=Object.values(modelMetrics).map(one=>({...one.usage,copilotUsage:one}));return{tokens:copilotTokens(usages),premiumRequests}}),{content:text,model:servedModel}=ran.last("assistant.mess\
age")?.data??{};if(ran.exitCode===0&&text!==void 0)return{...spent,text,servedModel};let{message,statusCode}=ran.last("session.error")?.data??{};return{...spent,...ran.failure(message,statusCode),partial:text}}
var CODEX_FLAGS=["--json","--sandbox=read-only","--ephemeral","--ignore-rules","--skip-git-repo-check"],CODEX_FEATURES=["plugins","hooks","apps","multi_agent","shell_snapshot","unbounded_connection_re\
tries"],CODEX_SETTINGS={approval_policy:"never",web_search:"disabled",project_doc_max_bytes:0,analytics:{enabled:!1},agents:{enabled:!1},notify:[],shell_environment_policy:{inherit:"core"},features:Object.
fromEntries(CODEX_FEATURES.map(feature=>[feature,!1]))};async function codex(call){let home=process.env.CODEX_HOME||join(homedir(),".codex"),profile=`tribunal-${randomUUID()}`,file=join(home,`${profile}\
.config.toml`),servers=attempt(()=>parse(readFileSync(join(home,"config.toml"),"utf8")).mcp_servers)??{},turnedOff=Object.fromEntries(Object.keys(servers).map(name=>[name,{enabled:!1}]));try{mkdirSync(
home,{recursive:!0}),writeFileSync(file,stringify({...CODEX_SETTINGS,model_reasoning_effort:call.effort,mcp_servers:turnedOff}))}catch(error){return{code:"not-called",unreachable:`its profile could no\
t be written (${messageOf(error)}); make ${home} writable`}}let args=[...CODEX_FLAGS,"--profile",profile,...call.model==="default"?[]:["--model",call.model]],{exitCode,events,last,failure}=await runProgram(
["codex","exec",...args,"-"],call,{stopsAt:pastTurns(/^\{"type":"item\.completed".{0,60}"type":"command_execution"/,call)}).finally(()=>rmSync(file,{force:!0})),{item}=events.findLast(one=>one.type===
"item.completed"&&one.item?.type==="agent_message")??{},usage=last("turn.completed")?.usage,{input_tokens:input=0,output_tokens:output=0,cached_input_tokens:cached}=usage??{},tokens=usage&&{input,output,
cached:cached||void 0};return exitCode===0&&usage?{text:item?.text??"",tokens}:{...failure(last("turn.failed")?.error?.message),tokens,partial:item?.text}}var GEMINI_RULES=[{toolName:"*",decision:"den\
y",priority:998},{toolName:["read_file","grep_search","glob","list_directory"],decision:"allow",priority:999}],GEMINI_FLAGS=["--output-format=stream-json","--skip-trust","--approval-mode=default","--e\
xtensions=none"],GEMINI_EXITS={noLogin:41,turnLimit:53};async function gemini(call,scratch){let policy=write(scratch,"read.toml",stringify({rule:GEMINI_RULES})),systemPrompt=write(scratch,"prompt.md",
`${call.instructions}

${call.prompt}`),args=[...GEMINI_FLAGS,"--allowed-mcp-server-names=none","--policy",policy,"--model",call.model],{exitCode,stderr,events,last,failure}=await runProgram(["gemini",...args],call,{input:"\
Do your job as instructed, and answer now.",env:{GEMINI_SYSTEM_MD:systemPrompt,GEMINI_CLI_NO_RELAUNCH:"true"},stopsAt:pastTurns(/^\{"type":"tool_use"/,call)}),text=events.slice(events.findLastIndex(({
type})=>type==="tool_result")+1).map(({type,role,content})=>type==="message"&&role==="assistant"?content:"").join(""),{status,stats,error}=last("result")??{},{total_tokens:total=0,input_tokens:input=0,
cached,models}=stats??{},tokens=stats&&{input,output:total-input,cached:cached||void 0};if(exitCode===0&&status==="success")return{text,tokens,servedModel:busiestModel(models,"output_tokens")};if(exitCode===
GEMINI_EXITS.turnLimit)return{...outOfTurns(call),tokens,partial:text};let logged=[...stderr.matchAll(/^ {2}(?:status|code): ([45]\d\d),?$/gm)].map(([,code])=>Number(code)),failed={...failure(error?.message,
logged.at(-1)),tokens,partial:text};return exitCode===GEMINI_EXITS.noLogin?{...failed,code:"login"}:failed}export{claude,codex,copilot,gemini};
