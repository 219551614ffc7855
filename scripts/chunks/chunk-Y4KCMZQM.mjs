import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{migrateIfDue}from"./chunk-C2FDFSLW.mjs";import{init_common,init_errors,init_interruption,init_output,init_style,interruption,print,terminalStyle,unlessUsageError,warn}from"./chunk-CSTESHXX.mjs";init_common();init_output();init_style();init_errors();init_interruption();async function inTerminal(repo,action,options,words){let found=unlessUsageError(repo);found&&await migrateIfDue(found);let style=terminalStyle(
process.stdout),caller={repo,cwd:process.cwd(),signal:interruption,warn,announce:print,style},answer=await action.run(caller,{...options},words),{text,exit=0}=typeof answer=="string"?{text:answer}:answer;
return text!==void 0&&print(text),exit}export{inTerminal};
