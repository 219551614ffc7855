import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{PayloadError,objectOf,ourName,requireText,textOf}from"./chunk-O3453DVT.mjs";import{natureOf,publishes}from"./chunk-QWLGB4SP.mjs";import{OUR_VOICE}from"./chunk-S4JNEBIZ.mjs";import{
SEAT_VARIABLE,hashOf,init_common,init_environment,init_marks}from"./chunk-CSTESHXX.mjs";init_common();init_environment();init_common();init_marks();function writingEvent(tool,ended){let{name,paths,shellCommand}=tool,call={id:hashOf([name,paths,shellCommand].join()),paths,...shellCommand&&natureOf(shellCommand)};return ended?{kind:"wrote",call,...ended}:
shellCommand&&publishes(shellCommand)?{kind:"push",call,shellCommand}:{kind:"write",call,shellCommand}}function searchEvent(paths,{pattern,glob}){return{kind:"read",paths,search:{pattern:textOf(pattern),
glob:textOf(glob)}}}var EDIT_TOOL=/^(create|edit|apply_patch|str_replace\w*)$/,COMMAND_TOOL=/^(write_)?(bash|powershell)$|-/,COMMAND_FORMS=[/^The user has requested a code review via the \/review command[\s\S]*?(?:Additional instructions: (?<args>[\s\S]*))?$/,
/^The user explicitly invoked the "\/tribunal:(?<name>\w+)" skill[\s\S]*?^Arguments: ?(?<args>[\s\S]*?)\s*<\/skill-context>/m,/^\/(?:tribunal:(?<name>\w+)|review)(?:\s+(?<args>[\s\S]*))?$/],MOVED=/^Agent moved to background/,
AT_CAPACITY=/Maximum concurrent agent/i,RUN_ID=/\d{8}-\d{6}-[\da-f]+$/,progress=message=>`${JSON.stringify({type:"progress",message})}
`,copilotCli={name:"copilot",agents:["security","edge-cases","quality","requirements","triage"],agentTool:"task",promptsAt:"start",async read(eventName,payload){let sessionId=textOf(payload.parentAgentId)??
requireText(payload,"sessionId"),cwd=requireText(payload,"cwd"),event=readEvent(eventName,payload);return event&&{sessionId,cwd,event}},write:(eventName,payload,reply)=>("user"in reply&&reply.user?progress(
reply.user):"")+JSON.stringify(writeReply(eventName,payload,reply)),progress,takeBareCommand:async()=>"/review starts Tribunal. /review --builtin is the built-in."};function readEvent(eventName,payload){
let agent=ourName(payload.agentType),agentId=textOf(payload.agentId),args=objectOf(payload.toolArgs),result=textOf(objectOf(payload.toolResult).textResultForLlm)??"",called=payload.toolName==="task"?ourName(
args.agent_type):void 0,writing=agent?void 0:writingTool(textOf(payload.toolName)??"",payload.toolArgs);if(writing&&eventName.startsWith("postToolUse")){let isLeftRunning=args.mode==="async"||args.detach===
!0||/is still running/.test(result.slice(-500));return writingEvent(writing,{isLeftRunning})}switch(eventName){case"userPromptSubmitted":return agentId?agent?{kind:"started",agent,agentId}:void 0:readPrompt(
requireText(payload,"prompt").trim());case"preToolUse":{let tool=requireText(payload,"toolName");return agent||process.env[SEAT_VARIABLE]?readSeatTool(tool,args):called?{kind:"call",agent:called,run:RUN_ID.
exec(String(args.description))?.[0]}:writing&&writingEvent(writing)}case"postToolUse":{let plan=payload.toolName==="exit_plan_mode"&&/^Plan approved/i.test(result)&&textOf(args.summary);return called?
MOVED.test(result)?{kind:"backgrounded",agent:called}:{kind:"returned",calls:[{agent:called}]}:plan?{kind:"plan",text:plan}:void 0}case"postToolUseFailure":{let error=textOf(payload.error)??"",refused=AT_CAPACITY.
test(error);return called?{kind:"returned",calls:[{agent:called,error,refused}]}:void 0}case"subagentStop":return agent?{kind:"answer",agent,agentId,reply:async()=>(await import("./transcripts-YC7AQVAP.mjs")).
copilotReply(payload)}:void 0;case"agentStop":return agentId?void 0:{kind:"stop",isBusy:async()=>(await import("./transcripts-YC7AQVAP.mjs")).isCopilotBusy(payload),lastMessage:async()=>(await import("./transcripts-YC7AQVAP.mjs")).
copilotLastMessage(payload)}}throw new PayloadError(`"${eventName}" is no event that Tribunal knows`)}function writingTool(name,toolArgs){let{command,path,input=toolArgs}=objectOf(toolArgs);if(!EDIT_TOOL.
test(name))return COMMAND_TOOL.test(name)?{name,shellCommand:textOf(command)}:void 0;let patched=textOf(input)?.match(/(?<=^\*\*\* (?:(?:Add|Update|Delete) File|Move to): ).+/gm);return{name,paths:typeof path==
"string"?[path]:patched??void 0}}function readPrompt(text){let isOurs=text.includes(OUR_VOICE);if(isOurs&&/^Dispatch: /m.test(text))return{kind:"dispatched"};let command=COMMAND_FORMS.map(form=>form.exec(
text)?.groups).find(Boolean);if(!command)return isOurs||text.startsWith("<system_notification>")?void 0:{kind:"prompt",text};let{name,args=""}=command;return!name&&/(^|\s)--builtin\b/.test(args)?void 0:
{kind:"command",name:name??"review",args}}function readSeatTool(tool,args){let paths=[args.path??args.paths??"."].flat().map(String);return tool==="grep"||tool==="rg"?searchEvent(paths,args):tool==="v\
iew"||tool==="glob"?{kind:"read",paths}:void 0}function writeReply(eventName,payload,reply){switch(reply.kind){case"deny":return{permissionDecision:"deny",permissionDecisionReason:reply.reason};case"a\
llow":return{permissionDecision:"allow"};case"launch":{let{agent_type}=objectOf(payload.toolArgs),{seat:name,prompt="go",model,effort:reasoning_effort}=reply;return{modifiedArgs:{name,description:name,
agent_type,prompt,model,reasoning_effort,mode:"sync"}}}case"brief":return{modifiedPrompt:reply.prompt};case"retry":return{decision:"block",reason:reply.reason};case"show":{let{text}=reply;return{handled:!0,
responseContent:text.includes(`
`)?`
${text.replace(/^/gm,"    ")}`:text}}case"note":return{additionalContext:reply.agent};case"tell":return reply.agent?eventName==="agentStop"?{decision:"block",reason:reply.agent}:eventName==="userPromp\
tSubmitted"?{modifiedPrompt:reply.agent}:eventName!=="postToolUse"?{additionalContext:reply.agent}:{modifiedResult:{resultType:"success",textResultForLlm:reply.agent}}:{}}}export{writingEvent,searchEvent,MOVED,AT_CAPACITY,copilotCli};
