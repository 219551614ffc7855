import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{UsageError,init_common,init_errors,messageOf}from"./chunk-CSTESHXX.mjs";init_common();init_errors();import{mkdirSync,writeFileSync}from"node:fs";import{dirname}from"node:path";var usualAdvice=error=>`(${messageOf(error)}). Fix that and try again.`;function writeUserFile(file,text,flag,explain=usualAdvice){
try{mkdirSync(dirname(file),{recursive:!0}),writeFileSync(file,text,{flag})}catch(error){throw new UsageError(`Could not write ${file} ${explain(error)}`)}}export{writeUserFile};
