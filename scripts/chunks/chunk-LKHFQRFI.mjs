import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{runProcess}from"./chunk-LHNJ3EKI.mjs";import{asClause}from"./chunk-UQZGRBAL.mjs";async function runSeatCommand(command,{instructions,prompt,cwd,timeoutMs,signal}){let result=await runProcess({command,cwd,input:`${instructions}

${prompt}
`,timeoutMs,signal});return result.exitCode===0&&!result.truncated?{text:result.stdout}:processFailure(command[0]??"",result,timeoutMs)}function processFailure(program,result,timeoutMs){if(result.ending===
"timed-out")return{unreachable:`${program} gave no answer within ${timeoutMs/1e3} s`};if(result.ending==="not-started")return{unreachable:`${program} could not be started (${asClause(result.stderr)})`};
if(result.truncated)return{unreachable:`${program} printed more than the limit of 2 MB`};let lastLines=(result.stderr.trim()||result.stdout.trim()).split(`
`).slice(-20).join(`
`);return{unreachable:`${program} ended with exit ${result.exitCode??"by a signal"}${lastLines&&`: ${lastLines}`}`}}export{runSeatCommand,processFailure};
