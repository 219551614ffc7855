#!/usr/bin/env node
import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{EXIT_BY_ERROR,formatError,isFindingsFile,schemaErrors,validateTriage}from"./chunks/chunk-RRU5NOE4.mjs";import{requireUserFile}from"./chunks/chunk-PEMOKYHY.mjs";import"./chunks/chunk-UTIN7FOU.mjs";import{
messageOf}from"./chunks/chunk-SP44XY4W.mjs";import{oneLine}from"./chunks/chunk-7V35S2PJ.mjs";import{cite}from"./chunks/chunk-VHUK5FIR.mjs";import"./chunks/chunk-ACM62VXO.mjs";import"./chunks/chunk-WGBFGCAW.mjs";import{realpathSync,statSync}from"node:fs";import{resolve,sep}from"node:path";import{parseArgs}from"node:util";var USAGE="Usage: validate-triage.mjs TRIAGE --findings FILE [--json]. TRIAGE may be - for stdin.";function readFindings(path){let text=requireUserFile(path,10485760),value;try{value=JSON.parse(text)}catch{
throw new Error(`${path} is not JSON. It must be {"findings": [...]}.`)}if(!isFindingsFile(value)){let[{place,message}={place:"/",message:"is wrong"}]=schemaErrors(isFindingsFile.errors);throw new Error(
`${path} at ${place} ${message}. It must be {"findings": [...]}, each with id, severity, file and quote.`)}if(new Set(value.findings.map(({id})=>id)).size<value.findings.length)throw new Error(`${path}\
 uses an id twice. Give each finding its own.`);return value.findings}var sources=new Map;function isInCode(claim){try{let path=realpathSync(resolve(claim.file));return!path.startsWith(realpathSync(".")+
sep)||!statSync(path).isFile()?!1:(sources.has(claim.file)||sources.set(claim.file,{path,text:requireUserFile(path,10485760),patches:[]}),cite({file:claim.file,quote:claim.quote},sources).found!=="now\
here")}catch{return!1}}function validate(){try{let options={findings:{type:"string"},json:{type:"boolean"}},{values,positionals}=parseArgs({options,allowPositionals:!0}),[triage]=positionals;if(!triage||
positionals.length>1||!values.findings)throw new Error(USAGE);let findings=readFindings(values.findings).map(finding=>({...finding,quoteInCode:isInCode(finding)})),result=validateTriage(requireUserFile(
triage,2097152),findings,isInCode);return"errors"in result?result.errors:[]}catch(error){return[{code:"E_USAGE",place:"arguments",message:messageOf(error)}]}}if(process.argv.includes("--help"))console.
log(USAGE);else{let errors=validate(),text=errors.map(error=>oneLine(formatError(error))).join(`
`)||"The triage is valid.";console.log(process.argv.includes("--json")?JSON.stringify({valid:errors.length===0,errors}):text),process.exitCode=errors.reduce((lowest,{code})=>Math.min(lowest||1/0,EXIT_BY_ERROR[code]),
0)}
