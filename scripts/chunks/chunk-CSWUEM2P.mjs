import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{require_cross_spawn}from"./chunk-MK5KMT45.mjs";import{__toESM,attempt,childEnvironment,init_attempt,init_common,init_environment}from"./chunk-CSTESHXX.mjs";init_common();var import_cross_spawn=__toESM(require_cross_spawn(),1);init_attempt();init_environment();import{createInterface}from"node:readline";import{setTimeout as sleep}from"node:timers/promises";
var MAX_OUTPUT_BYTES=2*1024*1024,KILL_GRACE_MS=1e3,isWindows=process.platform==="win32";async function runProcess(request){let{command,signal,stopsAt}=request;signal?.throwIfAborted();let[program="",...args]=typeof command==
"string"?[command]:command,child=(0,import_cross_spawn.default)(program,args,{cwd:request.cwd,env:{...childEnvironment(),...request.env},shell:typeof command=="string",detached:!isWindows,windowsHide:!0,
stdio:[request.input===void 0?"ignore":"pipe","pipe","pipe"]}),[stdout,stderr]=[outputBuffer(),outputBuffer()];child.stdout?.on("data",stdout.write),child.stderr?.on("data",(request.mergeOutput?stdout:
stderr).write),child.stdin?.on("error",()=>{}).end(request.input);let closed=new Promise(resolve=>child.once("close",resolve)),watchdog=startWatchdog(child),timer,onAbort=()=>{},ending=await new Promise(
resolve=>{child.once("exit",()=>resolve("exited")),child.once("error",error=>{stderr.write(Buffer.from(error.message)),resolve("not-started")}),stopsAt&&child.stdout&&createInterface(child.stdout).on(
"line",line=>stopsAt(line)&&resolve("stopped")),timer=setTimeout(resolve,request.timeoutMs,"timed-out"),onAbort=()=>resolve("timed-out"),signal?.addEventListener("abort",onAbort)});clearTimeout(timer),
signal?.removeEventListener("abort",onAbort),killGroup(child,"SIGTERM"),await Promise.race([closed,sleep(KILL_GRACE_MS,void 0,{ref:!1})]),killGroup(child,"SIGKILL"),watchdog?.kill("SIGKILL"),child.stdout?.
destroy(),child.stderr?.destroy(),signal?.throwIfAborted();let exitCode=ending==="exited"?child.exitCode:null;return{ending,exitCode,stdout:stdout.text(),stderr:stderr.text(),truncated:stdout.isTruncated()}}
function outputBuffer(){let half=MAX_OUTPUT_BYTES/2,head=[],tail=[],bytes={head:0,tail:0,dropped:0};function write(chunk){let isStart=bytes.head<half;for((isStart?head:tail).push(chunk),bytes[isStart?
"head":"tail"]+=chunk.length;tail[0]&&bytes.tail-tail[0].length>=half;)bytes.tail-=tail[0].length,bytes.dropped+=tail[0].length,tail.shift()}function text(){if(bytes.dropped===0)return Buffer.concat([
...head,...tail]).toString();let start=Buffer.concat(head).toString(),end=Buffer.concat(tail).toString(),gap=`[about ${bytes.dropped} bytes left out]
`;return start.slice(0,start.lastIndexOf(`
`)+1)+gap+end.slice(end.indexOf(`
`)+1)}return{write,text,isTruncated:()=>bytes.dropped>0}}function startWatchdog({pid}){if(isWindows||pid===void 0)return;let script=`read _; kill -KILL -${pid}`;return(0,import_cross_spawn.default)("/\
bin/sh",["-c",script],{detached:!0,stdio:["pipe","ignore","ignore"]})}function killGroup({pid,exitCode,signalCode},signal){pid!==void 0&&(isWindows?exitCode===null&&signalCode===null&&import_cross_spawn.default.
sync("taskkill",["/pid",String(pid),"/T","/F"]):attempt(()=>process.kill(-pid,signal)))}export{runProcess};
