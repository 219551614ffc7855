import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{SEAT_VARIABLE}from"./chunk-O4G2YDFE.mjs";import{OUR_VOICE,PayloadError,objectOf,ourName,requireText,textOf}from"./chunk-P74ARZIS.mjs";var WRITING_TOOL=/^(Write|Edit|MultiEdit|NotebookEdit|Bash|PowerShell|mcp__.*)$/,MODEL_ALIAS=/sonnet|opus|haiku|fable/,claudeCode={agents:["security","quality","triage"],agentTool:"Agent",promptsAt:"c\
all",async read(eventName,payload){let ids={sessionId:requireText(payload,"session_id"),cwd:requireText(payload,"cwd")},event=eventName==="UserPromptExpansion"?await readCommand(payload,ids.cwd):readEvent(
eventName,payload);return event&&{...ids,event}},write:(eventName,payload,reply)=>JSON.stringify(writeReply(eventName,payload,reply)),takeBareCommand:async root=>(await import("./bare-command-HJOR23BX.mjs")).
takeBareCommand(root)};async function readCommand(payload,cwd){let typed=requireText(payload,"command_name"),args=textOf(payload.command_args)??"",name=typed==="review"&&(await import("./bare-command-HJOR23BX.mjs")).
isOurBareCommand(payload.command_source,cwd)?"review":ourName(typed);return name?{kind:"command",name,args}:{kind:"prompt",text:`/${typed} ${args}`}}function readEvent(eventName,payload){let agent=ourName(
payload.agent_type),agentId=textOf(payload.agent_id),input=objectOf(payload.tool_input),called=ourName(input.subagent_type),lastMessage=textOf(payload.last_assistant_message)??"";switch(eventName){case"\
UserPromptSubmit":return agentId?void 0:readPrompt(requireText(payload,"prompt"));case"PreToolUse":{let tool=requireText(payload,"tool_name");return agent?readSeatTool(tool,input):called?{kind:"call",
agent:called}:WRITING_TOOL.test(tool)?{kind:"write",shellCommand:textOf(input.command)}:void 0}case"PostToolUse":{let response=objectOf(payload.tool_response),plan=textOf(response.plan??input.plan);return payload.
tool_name==="ExitPlanMode"?plan?{kind:"plan",text:plan}:void 0:called?response.isAsync?{kind:"backgrounded",agent:called}:{kind:"returned",calls:[{agent:called,agentId:textOf(response.agentId)}]}:void 0}case"\
PostToolUseFailure":return called&&!payload.is_interrupt?{kind:"returned",calls:[{agent:called,error:textOf(payload.error)}]}:void 0;case"SubagentStart":return agent&&agentId?{kind:"started",agent,agentId}:
void 0;case"SubagentStop":return agent?{kind:"answer",agent,agentId,reply:async()=>{let{servedModel,tokens}=(await import("./usage-DFWE26WG.mjs")).subagentUsage(textOf(payload.agent_transcript_path));
return{text:lastMessage,servedModel:servedModel??textOf(payload.model),tokens}}}:void 0;case"StopFailure":return agent?{kind:"answer",agent,agentId,reply:async()=>({unreachable:lastMessage||String(payload.
error)})}:void 0;case"Stop":{let tasks=Array.isArray(payload.background_tasks)?payload.background_tasks.map(objectOf):[];return agentId?void 0:{kind:"stop",isBusy:async()=>tasks.some(({type,status})=>type===
"subagent"&&status==="running"),lastMessage:async()=>lastMessage}}default:throw new PayloadError(`"${eventName}" is no event that Tribunal knows`)}}function readPrompt(text){let ends=[...text.matchAll(
/^<(?:task-notification>\s*<task-id>|agent-message from=")([\w-]+)/gm)];return ends[0]?.index===0?{kind:"returned",calls:ends.map(([,agentId])=>({agentId}))}:/^\/[\w:-]+(\s|$)/.test(text)?void 0:{kind:"\
prompt",text}}function readSeatTool(tool,input){let paths=[textOf(input.file_path??input.path)??"."];return tool==="Grep"?{kind:"read",paths,search:{glob:textOf(input.glob)}}:tool==="Read"?{kind:"read",
paths}:void 0}function writeReply(hookEventName,payload,reply){let specific=output=>({hookSpecificOutput:{hookEventName,...output}});switch(reply.kind){case"deny":return specific({permissionDecision:"\
deny",permissionDecisionReason:reply.reason});case"allow":return specific({permissionDecision:"allow"});case"launch":{let{description,subagent_type}=objectOf(payload.tool_input),model=MODEL_ALIAS.exec(
reply.model)?.[0]??reply.model,updatedInput={description,subagent_type,prompt:reply.prompt,model,effort:reply.effort,run_in_background:!1};return specific({permissionDecision:"allow",updatedInput})}case"\
brief":return specific({additionalContext:reply.prompt});case"retry":return{decision:"block",reason:reply.reason};case"show":return{continue:!1,stopReason:reply.text};case"tell":{let{agent,user:systemMessage}=reply;
if(!agent)return{systemMessage};if(hookEventName==="Stop")return{systemMessage,decision:"block",reason:agent};let content=[{type:"text",text:"Recorded."}],updatedToolOutput=hookEventName==="PostToolUs\
e"?{...objectOf(payload.tool_response),content}:void 0;return{systemMessage,...specific({additionalContext:agent,updatedToolOutput})}}}}var WRITING_TOOL2=/^(create|edit|apply_patch|str_replace\w*|(write_)?(bash|powershell))$|-/,BARE_REVIEW=/^The user has requested a code review via the \/review command[\s\S]*?(?:Additional instructions: ([\s\S]*))?$/,
INVOKED_SKILL=/^The user explicitly invoked the "\/tribunal:(\w+)" skill[\s\S]*?^Arguments: ?([\s\S]*?)\s*<\/skill-context>/m,TYPED_COMMAND=/^\/(?:tribunal:(\w+)|review)(?:\s+([\s\S]*))?$/,copilotCli={
agents:["security","edge-cases","quality","triage"],agentTool:"task",promptsAt:"start",async read(eventName,payload){let sessionId=textOf(payload.parentAgentId)??requireText(payload,"sessionId"),cwd=requireText(
payload,"cwd"),event=readEvent2(eventName,payload);return event&&{sessionId,cwd,event}},write(eventName,payload,reply){return(reply.kind==="tell"&&reply.user?progressLine(reply.user):"")+JSON.stringify(
writeReply2(eventName,payload,reply))},progress:progressLine,takeBareCommand:async()=>"/review starts Tribunal. /review --builtin is the built-in."};function progressLine(message){return`${JSON.stringify(
{type:"progress",message})}
`}function readEvent2(eventName,payload){let agent=ourName(payload.agentType),agentId=textOf(payload.agentId),args=objectOf(payload.toolArgs),called=payload.toolName==="task"?ourName(args.agent_type):
void 0,transcript=textOf(payload.transcriptPath);switch(eventName){case"userPromptSubmitted":return agent&&agentId?{kind:"started",agent,agentId}:agentId?void 0:readPrompt2(requireText(payload,"prompt").
trim());case"preToolUse":{let tool=requireText(payload,"toolName");return agent||process.env[SEAT_VARIABLE]?readSeatTool2(tool,args):called?{kind:"call",agent:called}:WRITING_TOOL2.test(tool)?{kind:"w\
rite",shellCommand:textOf(args.command)}:void 0}case"postToolUse":return payload.toolName==="exit_plan_mode"?readPlan(args,objectOf(payload.toolResult)):called?{kind:"returned",calls:[{agent:called}]}:
void 0;case"postToolUseFailure":{let error=textOf(payload.error)??"";return called?{kind:"returned",calls:[{agent:called,error,refused:/Maximum concurrent agent/i.test(error)}]}:void 0}case"subagentSt\
op":{let text=textOf(payload.response)??"";return agent?{kind:"answer",agent,agentId,reply:async()=>({text,...await(await import("./transcript-YPWKDWLM.mjs")).subagentUsage(transcript,agentId)})}:void 0}case"\
agentStop":return agentId?void 0:{kind:"stop",isBusy:async()=>(await import("./transcript-YPWKDWLM.mjs")).hasBackgroundAgent(transcript),lastMessage:async()=>(await import("./transcript-YPWKDWLM.mjs")).
lastMainMessage(transcript)};default:throw new PayloadError(`"${eventName}" is no event that Tribunal knows`)}}function readPrompt2(text){let bare=BARE_REVIEW.exec(text),command=bare?["",void 0,bare[1]]:
INVOKED_SKILL.exec(text)??TYPED_COMMAND.exec(text);if(!command)return text.includes(OUR_VOICE)||text.startsWith("<system_notification>")?void 0:{kind:"prompt",text};let[,name,args=""]=command;return!name&&
/(^|\s)--builtin\b/.test(args)?void 0:{kind:"command",name:name??"review",args}}function readPlan(args,result){let text=textOf(args.summary);return text&&/^Plan approved/i.test(textOf(result.textResultForLlm)??
"")?{kind:"plan",text}:void 0}function readSeatTool2(tool,args){let paths=[args.path??args.paths??"."].flat().map(String);return tool==="view"||tool==="glob"?{kind:"read",paths}:tool==="grep"||tool===
"rg"?{kind:"read",paths,search:{glob:textOf(args.glob)}}:void 0}function writeReply2(eventName,payload,reply){switch(reply.kind){case"deny":return{permissionDecision:"deny",permissionDecisionReason:reply.
reason};case"allow":return{permissionDecision:"allow"};case"launch":{let{name,description,agent_type}=objectOf(payload.toolArgs),{prompt="go",model,effort}=reply;return{modifiedArgs:{name,description,
agent_type,prompt,model,reasoning_effort:effort,mode:"sync"}}}case"brief":return{modifiedPrompt:reply.prompt};case"retry":return{decision:"block",reason:reply.reason};case"show":return{handled:!0,responseContent:reply.
text.includes(`
`)?`
${reply.text.replace(/^/gm,"    ")}`:reply.text};case"tell":{let{agent}=reply;return agent?eventName==="agentStop"?{decision:"block",reason:agent}:eventName==="userPromptSubmitted"?{modifiedPrompt:agent}:
eventName==="postToolUse"?{modifiedResult:{resultType:"success",textResultForLlm:agent}}:{additionalContext:agent}:{}}}}var HOSTS={claude:{title:"Claude Code",program:"claude",npmPackage:"@anthropic-ai/claude-code",loginHint:"run `claude` and log in, or set ANTHROPIC_API_KEY",translator:claudeCode,loadRunner:async()=>(await import("./headless-5S4FNSVU.mjs")).
runClaude},copilot:{title:"Copilot CLI",program:"copilot",npmPackage:"@github/copilot",loginHint:"run `copilot login`, or set COPILOT_GITHUB_TOKEN",translator:copilotCli,loadRunner:async()=>(await import("./headless-NDBHHY64.mjs")).
runCopilot}},HOST_NAMES=Object.keys(HOSTS);function missingHostMessage(name){let{program,npmPackage}=HOSTS[name];return`\`${program}\` is not on PATH; install it (\`npm install -g ${npmPackage}\`) and \
log in, name another --host, or give each seat a \`command\``}function withLoginHint(name,{unreachable}){return{unreachable:/log ?in|logged in|authenticat|api key|\b401\b/i.test(unreachable)?`not logg\
ed in; ${HOSTS[name].loginHint} (${unreachable})`:unreachable}}export{HOSTS,HOST_NAMES,missingHostMessage,withLoginHint};
