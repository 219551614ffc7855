#!/usr/bin/env node
import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{inTerminal}from"./chunks/chunk-Y4KCMZQM.mjs";import{EXIT_BY_VERDICT,status,verify}from"./chunks/chunk-5ZJGV67D.mjs";import{requireNode}from"./chunks/chunk-FNNEUE6C.mjs";import"./chunks/chunk-C2FDFSLW.mjs";
import"./chunks/chunk-XYOCWYMD.mjs";import{UsageError,asJson,codeOf,expectedMessage,init_common,init_errors,init_git,init_output,isAbort,openRepo,print,warn}from"./chunks/chunk-CSTESHXX.mjs";init_common();init_git();init_output();init_errors();var EXIT={...EXIT_BY_VERDICT,usage:2,bug:70,interrupted:130},FREQUENT=new Map(Object.entries({status,verify})),opened,repo=()=>opened??=openRepo(process.cwd());function exitWith(code,error){error!==void 0&&
process.argv.includes("--json")&&print(asJson({version:1,error})),process.exitCode=code}function fail(code,message){warn(message),exitWith(code,message)}async function main([name="",...flags]){name!==
"doctor"&&requireNode();let action=FREQUENT.get(name);if(action&&flags.every(flag=>/^--(json|staged)$/.test(flag)&&flag.slice(2)in action.options))return exitWith(await inTerminal(repo,action,Object.fromEntries(
flags.map(flag=>[flag.slice(2),!0])),[]));let{buildProgram,CommanderError}=await import("./chunks/program-572CROAU.mjs");try{await buildProgram(repo,exitWith).parseAsync()}catch(error){if(!(error instanceof
CommanderError))throw error;error.exitCode!==0&&exitWith(EXIT.usage,error.message)}}for(let stream of[process.stdout,process.stderr])stream.on("error",error=>codeOf(error)==="EPIPE"||exitWith(EXIT.bug));
var onStranded=()=>fail(EXIT.incomplete,"Something that Tribunal waited for ended without an answer, so this is no pass. Try again.");process.once("beforeExit",onStranded);try{await main(process.argv.
slice(2))}catch(error){let expected=expectedMessage(error);expected?fail(error instanceof UsageError?EXIT.usage:EXIT.incomplete,expected):isAbort(error)?fail(EXIT.interrupted,"Interrupted. Review agai\
n to go on: stored answers are reused."):fail(EXIT.bug,await(await import("./chunks/bug-log-Z5YEVWDN.mjs")).logBug(error,opened))}process.off("beforeExit",onStranded);
