import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{parseJsonLines}from"./chunk-CXFD6VJ5.mjs";import{failureCode,outOfTurns,saidFailure}from"./chunk-3YOFGVHX.mjs";import{runProcess}from"./chunk-CSWUEM2P.mjs";import{absolutePathEntries,
findProgram}from"./chunk-I2AXNDBF.mjs";import{asClause,init_common,init_words}from"./chunk-CSTESHXX.mjs";init_common();import{delimiter}from"node:path";init_words();async function runSeatCommand([program="",...args],call){let{instructions,prompt,model,effort="",cwd,timeoutMs,signal}=call,command=[/[\\/]/.test(program)?program:findProgram(program)??program,...args],
ran=await runProcess({command,cwd,env:{TRIBUNAL_MODEL:model,TRIBUNAL_EFFORT:effort},input:`${instructions}

${prompt}
`,timeoutMs,signal});return ran.exitCode===0&&!ran.truncated?{text:ran.stdout}:{code:"other",...processFailure(program,ran,call),partial:ran.stdout}}async function runProgram([name,...args],call,{input=`${call.
instructions}

${call.prompt}`,env,stopsAt}){let{cwd,timeoutMs,signal}=call,lookup=process.platform==="win32"?{NoDefaultCurrentDirectoryInExePath:"1"}:{PATH:absolutePathEntries().join(delimiter)},command=[findProgram(
name)??name,...args],ran=await runProcess({command,cwd,input,env:{...lookup,...env},stopsAt,timeoutMs,signal}),events=parseJsonLines(ran.stdout);return{...ran,events,failure:(message,status)=>{if(message)
return saidFailure(message,status);let ended=processFailure(name,{...ran,stdout:"",truncated:!1},call);return{code:failureCode(ended.unreachable),...ended}},last:type=>events.findLast(event=>event.type===
type)}}function pastTurns(mark,{maxTurns}){let turns=0;return line=>mark.test(line)&&++turns>maxTurns}function processFailure(program,ran,call){if(ran.ending==="stopped")return outOfTurns(call);if(ran.
ending==="timed-out")return{code:"limit",unreachable:`${program} gave no answer within ${call.timeoutMs/1e3} s`};if(ran.ending==="not-started")return{unreachable:`${program} could not be started (${asClause(
ran.stderr)})`};if(ran.truncated)return{unreachable:`${program} printed more than the limit of 2 MB`};let lastLines=(ran.stderr.trim()||ran.stdout.trim()).split(`
`).slice(-20).join(`
`);return{unreachable:`${program} ended with exit ${ran.exitCode??"by a signal"}${lastLines&&`: ${lastLines}`}`}}export{runSeatCommand,runProgram,pastTurns};
