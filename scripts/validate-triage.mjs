#!/usr/bin/env node
import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{EXIT_BY_ERROR,formatError,isFindingsFile,schemaErrors,validateTriage}from"./chunks/chunk-FVEZR67Q.mjs";import{init_user_files,requireUserFile}from"./chunks/chunk-4QTCE3GL.mjs";import"./chunks/chunk-5WNOIQXC.mjs";
import"./chunks/chunk-AJNLYOEB.mjs";import{attempt,cite,init_attempt,init_common,init_errors,init_file_names,init_limits,init_plain,init_quotes,messageOf,oneLine,readingsOf}from"./chunks/chunk-CSTESHXX.mjs";init_common();import{realpathSync,statSync}from"node:fs";import{relative,resolve,sep}from"node:path";import{parseArgs}from"node:util";init_quotes();init_plain();init_errors();init_user_files();init_attempt();init_file_names();init_limits();var USAGE="Usage: validate-triage.mjs TRIAGE --findings FILE [--json]. TRIAGE may be - for std\
in.",SHAPE='It must be {"findings": [...]}';function readFindings(path){let text=requireUserFile(path,10485760),value=attempt(()=>JSON.parse(text));if(value===void 0)throw new Error(`${path} is not JS\
ON. ${SHAPE}.`);if(!isFindingsFile(value)){let[{place,message}={place:"/",message:"is wrong"}]=schemaErrors(isFindingsFile.errors);throw new Error(`${path} at ${place} ${message}. ${SHAPE}, each with \
id, severity, file and quote.`)}if(new Set(value.findings.map(({id})=>id)).size<value.findings.length)throw new Error(`${path} uses an id twice. Give each finding its own.`);return value.findings}var sources=new Map;
function readSource(name){let file=realpathSync(resolve(name)),root=realpathSync(".");if(!(!file.startsWith(root+sep)||!statSync(file).isFile()))return{path:relative(root,file).replaceAll(sep,"/"),text:requireUserFile(
file,10485760),patches:[]}}function load(name){for(let reading of readingsOf(name)){let source=sources.get(name)??attempt(()=>readSource(reading));source&&sources.set(name,source)}}function lookUp({file,
quote}){return load(file),cite({file,quote},sources).found}function validate(){try{let options={findings:{type:"string"},json:{type:"boolean"}},{values,positionals}=parseArgs({options,allowPositionals:!0}),
[triage]=positionals;if(!triage||positionals.length>1||!values.findings)throw new Error(USAGE);let raised=readFindings(values.findings);for(let{file}of raised)load(file);let findings=raised.map(finding=>({
...finding,found:lookUp(finding)})),result=validateTriage(requireUserFile(triage,2097152),findings,lookUp);return"errors"in result?result.errors:[]}catch(error){return[{code:"E_USAGE",place:"arguments",
message:messageOf(error)}]}}if(process.argv.includes("--help"))console.log(USAGE);else{let errors=validate(),text=errors.map(error=>oneLine(formatError(error))).join(`
`)||"The triage is valid.";console.log(process.argv.includes("--json")?JSON.stringify({valid:errors.length===0,errors}):text),process.exitCode=errors.reduce((lowest,{code})=>Math.min(lowest||1/0,EXIT_BY_ERROR[code]),
0)}
