import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{prepareReview}from"./chunk-NRUJRL4I.mjs";import{actionJob,isInAction,whyHeld}from"./chunk-74A7HJG4.mjs";import"./chunk-GTFCCDBB.mjs";import{EXIT_BY_VERDICT}from"./chunk-5ZJGV67D.mjs";
import{driveAll}from"./chunk-2AJSMV6H.mjs";import"./chunk-77RFUPVL.mjs";import"./chunk-2GRCEXVH.mjs";import"./chunk-CXFD6VJ5.mjs";import"./chunk-3YOFGVHX.mjs";import"./chunk-LJDZKMR6.mjs";
import{finishReview}from"./chunk-IJ2QSNE4.mjs";import"./chunk-H7NTJKA5.mjs";import"./chunk-ULKOE7GF.mjs";import{openReview}from"./chunk-CBEBYB62.mjs";import"./chunk-3SRBKNJA.mjs";
import"./chunk-524D2YVJ.mjs";import"./chunk-JB34RKWL.mjs";import"./chunk-CSWUEM2P.mjs";import"./chunk-Z4RRRR2R.mjs";import"./chunk-IMI4CQRF.mjs";import"./chunk-35LPTTRO.mjs";
import"./chunk-UAHZISNP.mjs";import"./chunk-5VWCFPCI.mjs";import"./chunk-GT4JR2MJ.mjs";import"./chunk-TCRVPFBI.mjs";import"./chunk-JKTKSDMV.mjs";import"./chunk-UC2EOVU7.mjs";
import"./chunk-QG7J247R.mjs";import"./chunk-D6RKB57I.mjs";import"./chunk-ZJ6TVES6.mjs";import"./chunk-MXTCWNH4.mjs";import"./chunk-MK5KMT45.mjs";import"./chunk-JZNRA7EY.mjs";
import"./chunk-M4YY3CXI.mjs";import"./chunk-I2AXNDBF.mjs";import"./chunk-2JDIMK7R.mjs";import"./chunk-XJ53YV75.mjs";import"./chunk-LPJQ4PRV.mjs";import"./chunk-CSKQMMVV.mjs";
import"./chunk-7CVCMC6E.mjs";import"./chunk-ZQVBX4KA.mjs";import"./chunk-R3YX4ESE.mjs";import"./chunk-MFJXWOWC.mjs";import"./chunk-TY57RKRE.mjs";import"./chunk-RKC6JXS3.mjs";
import"./chunk-ILF5MPS5.mjs";import"./chunk-5NDAWKQZ.mjs";import"./chunk-HAIEZODA.mjs";import"./chunk-MXGK6OXZ.mjs";import"./chunk-LGIHSOV7.mjs";import"./chunk-EB65ZIDF.mjs";
import"./chunk-SK7GEHBU.mjs";import"./chunk-6QODB44M.mjs";import"./chunk-34XZ2PLF.mjs";import"./chunk-FVEZR67Q.mjs";import"./chunk-4QTCE3GL.mjs";import"./chunk-5WNOIQXC.mjs";
import{newRunId}from"./chunk-Z6BIRLWK.mjs";import"./chunk-L4UBX3R3.mjs";import"./chunk-YVHLB2XH.mjs";import"./chunk-5ZA6EDZU.mjs";import{writeRecord}from"./chunk-MSURYDEP.mjs";
import{gateWarnings}from"./chunk-I46IK32L.mjs";import"./chunk-2ENJVG6K.mjs";import"./chunk-AJNLYOEB.mjs";import"./chunk-NWGYFDEL.mjs";import{UsageError,__commonJS,__require,__toESM,
expectedMessage,init_common,init_errors,init_interruption,init_output,init_plain,init_reports,init_style,init_target,init_verdict_kinds,init_wording,init_words,interruption,isAbort,isClear,isRefusal,messageOf,
oneLine,print,printReport,reportFile,resolveTarget,seconds,shorten,terminalStyle,warn}from"./chunk-CSTESHXX.mjs";var require_picocolors=__commonJS({"node_modules/.pnpm/picocolors@1.1.1/node_modules/picocolors/picocolors.js"(exports,module){init_common();var p=process||{},argv=p.argv||[],env=p.env||{},isColorSupported=!(env.
NO_COLOR||argv.includes("--no-color"))&&(!!env.FORCE_COLOR||argv.includes("--color")||p.platform==="win32"||(p.stdout||{}).isTTY&&env.TERM!=="dumb"||!!env.CI),formatter=(open,close,replace=open)=>input=>{
let string=""+input,index=string.indexOf(close,open.length);return~index?open+replaceClose(string,close,replace,index)+close:open+string+close},replaceClose=(string,close,replace,index)=>{let result="",
cursor=0;do result+=string.substring(cursor,index)+replace,cursor=index+close.length,index=string.indexOf(close,cursor);while(~index);return result+string.substring(cursor)},createColors=(enabled=isColorSupported)=>{
let f=enabled?formatter:()=>String;return{isColorSupported:enabled,reset:f("\x1B[0m","\x1B[0m"),bold:f("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:f("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:f("\x1B\
[3m","\x1B[23m"),underline:f("\x1B[4m","\x1B[24m"),inverse:f("\x1B[7m","\x1B[27m"),hidden:f("\x1B[8m","\x1B[28m"),strikethrough:f("\x1B[9m","\x1B[29m"),black:f("\x1B[30m","\x1B[39m"),red:f("\x1B[31m",
"\x1B[39m"),green:f("\x1B[32m","\x1B[39m"),yellow:f("\x1B[33m","\x1B[39m"),blue:f("\x1B[34m","\x1B[39m"),magenta:f("\x1B[35m","\x1B[39m"),cyan:f("\x1B[36m","\x1B[39m"),white:f("\x1B[37m","\x1B[39m"),gray:f(
"\x1B[90m","\x1B[39m"),bgBlack:f("\x1B[40m","\x1B[49m"),bgRed:f("\x1B[41m","\x1B[49m"),bgGreen:f("\x1B[42m","\x1B[49m"),bgYellow:f("\x1B[43m","\x1B[49m"),bgBlue:f("\x1B[44m","\x1B[49m"),bgMagenta:f("\x1B\
[45m","\x1B[49m"),bgCyan:f("\x1B[46m","\x1B[49m"),bgWhite:f("\x1B[47m","\x1B[49m"),blackBright:f("\x1B[90m","\x1B[39m"),redBright:f("\x1B[91m","\x1B[39m"),greenBright:f("\x1B[92m","\x1B[39m"),yellowBright:f(
"\x1B[93m","\x1B[39m"),blueBright:f("\x1B[94m","\x1B[39m"),magentaBright:f("\x1B[95m","\x1B[39m"),cyanBright:f("\x1B[96m","\x1B[39m"),whiteBright:f("\x1B[97m","\x1B[39m"),bgBlackBright:f("\x1B[100m","\
\x1B[49m"),bgRedBright:f("\x1B[101m","\x1B[49m"),bgGreenBright:f("\x1B[102m","\x1B[49m"),bgYellowBright:f("\x1B[103m","\x1B[49m"),bgBlueBright:f("\x1B[104m","\x1B[49m"),bgMagentaBright:f("\x1B[105m","\
\x1B[49m"),bgCyanBright:f("\x1B[106m","\x1B[49m"),bgWhiteBright:f("\x1B[107m","\x1B[49m")}};module.exports=createColors();module.exports.createColors=createColors}});var require_consts=__commonJS({"node_modules/.pnpm/nanospinner@1.2.2/node_modules/nanospinner/dist/consts.js"(exports){"use strict";init_common();var __importDefault=exports&&exports.__importDefault||
function(mod){return mod&&mod.__esModule?mod:{default:mod}};Object.defineProperty(exports,"__esModule",{value:!0});exports.symbols=exports.isTTY=void 0;var node_tty_1=__importDefault(__require("node:tty")),
node_process_1=__importDefault(__require("node:process")),isCI=node_process_1.default.env.CI||node_process_1.default.env.WT_SESSION||node_process_1.default.env.ConEmuTask==="{cmd::Cmder}"||node_process_1.
default.env.TERM_PROGRAM==="vscode"||node_process_1.default.env.TERM==="xterm-256color"||node_process_1.default.env.TERM==="alacritty",isTTY=node_tty_1.default.isatty(1)&&node_process_1.default.env.TERM!==
"dumb"&&!("CI"in node_process_1.default.env);exports.isTTY=isTTY;var supportUnicode=node_process_1.default.platform!=="win32"?node_process_1.default.env.TERM!=="linux":isCI,symbols={frames:isTTY?supportUnicode?
["\u280B","\u2819","\u2839","\u2838","\u283C","\u2834","\u2826","\u2827","\u2807","\u280F"]:["-","\\","|","/"]:["-"],tick:supportUnicode?"\u2714":"\u221A",cross:supportUnicode?"\u2716":"\xD7",warn:supportUnicode?
"\u26A0":"!!",info:supportUnicode?"\u2139":"i"};exports.symbols=symbols}});var require_dist=__commonJS({"node_modules/.pnpm/nanospinner@1.2.2/node_modules/nanospinner/dist/index.js"(exports){"use strict";init_common();var __importDefault=exports&&exports.__importDefault||function(mod){
return mod&&mod.__esModule?mod:{default:mod}};Object.defineProperty(exports,"__esModule",{value:!0});exports.createSpinner=createSpinner2;var picocolors_1=__importDefault(require_picocolors()),consts_1=require_consts();
function getLines(str="",width=80){return str.replace(/\u001b[^m]*?m/g,"").split(`
`).reduce((col,line)=>col+=Math.max(1,Math.ceil(line.length/width)),0)}function createSpinner2(text="",opts={}){let current=0,interval=opts.interval||50,stream=opts.stream||process.stderr,frames=opts.
frames&&opts.frames.length?opts.frames:consts_1.symbols.frames,color=opts.color||"yellow",spinning=!1,lines=0,timer,getText=(opts2={})=>typeof opts2=="string"?opts2:opts2.text||text,getUpdate=(opts2={})=>typeof opts2==
"string"?!1:!!opts2.update,getColor=(opts2={})=>typeof opts2=="string"||!opts2.color?color:opts2.color,getMark=(opts2={},fallback)=>typeof opts2=="string"||!opts2.mark?fallback:opts2.mark,mountProcessEvents=()=>{
process.on("SIGINT",exit),process.on("SIGTERM",exit)},cleanupProcessEvents=()=>{process.off("SIGINT",exit),process.off("SIGTERM",exit)},spinner={reset(){return current=0,lines=0,spinning=!1,clearTimeout(
timer),timer=void 0,spinner},clear(){spinner.write("\x1B[1G");for(let i=0;i<lines;i++)i>0&&spinner.write("\x1B[1A"),spinner.write("\x1B[2K\x1B[1G");return lines=0,spinner},write(str,clear=!1){return clear&&
consts_1.isTTY&&spinner.clear(),stream.write(str),spinner},render(){let str=`${picocolors_1.default[color](frames[current])} ${text}`;return consts_1.isTTY?spinner.write("\x1B[?25l"):str+=`
`,spinner.write(str,!0),consts_1.isTTY&&(lines=getLines(str,stream.columns)),spinner},spin(){return spinner.render(),current=++current%frames.length,spinner},update(opts2){return typeof opts2=="string"?
text=opts2:(text=opts2.text||text,frames=opts2.frames&&opts2.frames.length?opts2.frames:frames,interval=opts2.interval||interval,color=opts2.color||color),frames.length-1<current&&(current=0),spinner},
loop(){return consts_1.isTTY&&(timer=setTimeout(()=>spinner.loop(),interval)),spinner.spin()},start(opts2={}){return timer&&spinner.reset(),spinning=!0,mountProcessEvents(),spinner.update({text:getText(
opts2),color:getColor(opts2)}).loop()},stop(opts2){spinning=!1,clearTimeout(timer),timer=void 0,cleanupProcessEvents();let update=getUpdate(opts2),mark=picocolors_1.default[getColor(opts2)](getMark(opts2,
frames[current])),text2=getText(opts2);return spinner.write(opts2?`${mark} ${text2}${update?"":`
`}`:"",!0),consts_1.isTTY&&!update?spinner.write("\x1B[?25h"):spinner},success(opts2={}){return spinner.stop({text:getText(opts2),mark:getMark(opts2,consts_1.symbols.tick),color:"green",update:getUpdate(
opts2)})},error(opts2={}){return spinner.stop({text:getText(opts2),mark:getMark(opts2,consts_1.symbols.cross),color:"red",update:getUpdate(opts2)})},warn(opts2={}){return spinner.stop({text:getText(opts2),
mark:getMark(opts2,consts_1.symbols.warn),color:"yellow",update:getUpdate(opts2)})},info(opts2={}){return spinner.stop({text:getText(opts2),mark:getMark(opts2,consts_1.symbols.info),color:"blue",update:getUpdate(
opts2)})},isSpinning(){return spinning}};function exit(signal){spinning&&spinner.stop(),process.exit(signal==="SIGINT"?130:signal==="SIGTERM"?143:1)}return spinner}}});init_common();init_target();init_output();init_common();var import_nanospinner=__toESM(require_dist(),1);init_words();init_plain();init_style();init_wording();function showProgress(stream){let{dim,green,red,width}=terminalStyle(stream),spinner=stream.
isTTY&&stream.columns>0&&process.env.TERM!=="dumb"&&!process.env.CI?(0,import_nanospinner.createSpinner)("",{stream}):void 0,marks={skipped:dim("-"),good:green("\u2713"),bad:red("\u2717")},running=new Map,
print2=line=>{spinner?.clear().reset(),line&&stream.write(`${line}
`),running.size>0&&spinner?.start({text:shorten([...running.keys()].map(oneLine).join(", "),width-4)})};return{begin(label){running.set(label,Date.now()),print2(spinner?void 0:`\u2026 ${oneLine(label)}`)},
end(label,outcome,mark){let since=running.get(label);running.delete(label),print2(`${marks[mark]} ${oneLine(label)}: ${outcome}${since?dim(` ${seconds(Date.now()-since)}`):""}`)},close:()=>spinner?.clear().
reset().write(`\x1B[?25h
`)}}init_verdict_kinds();init_reports();init_errors();init_interruption();async function review(repo,paths,options){let{comment=!1,failOn}=options;if(comment&&options.pr===void 0)throw new UsageError("--comment needs a pull request to comme\
nt on. Add --pr NUMBER.");if(comment&&paths.length>0)throw new UsageError("--comment speaks for the whole pull request. Leave out the paths, or --comment.");let signal=interruption(),{request,...pull}=await prepareReview(
repo,process.cwd(),{...options,paths},"user",signal);if(options.dryRun){let{dryRun}=await import("./dry-run-C44GMABD.mjs");return print(await dryRun(repo,request,options.json||options.format==="jso\
n")),0}let needsVerdict=request.policy.settingsFrom==="base"&&paths.length===0&&(comment||pull.isWaived||failOn==="never"),{opened,stored}=await reviewed(repo,request,signal).catch(error=>{let cause=needsVerdict&&
(expectedMessage(error)??(pull.isWaived&&!isAbort(error)&&messageOf(error)));if(!cause)throw error;return{opened:void 0,stored:unreviewed(repo,request,cause)}}),judged=failsOnImportant(stored,failOn)?
{...stored,failsOn:"important"}:stored,concluded=pull.conclude?.(judged,comment&&failOn!=="never")??judged,action=isInAction()?await import("./action-MNNW2FD5.mjs"):void 0,report=action?.withFittingAdvice(
concluded)??concluded;await printReport(report,options);let problems=[];comment&&await pull.comment?.(report,opened,message=>actionJob().hold==="fork"||problems.push(message)),problems.forEach(warn);let numbered=action&&
pull.withOwnIds?.(report)||report,shown={...numbered,warnings:[...numbered.warnings,...problems]};return(needsVerdict||report!==stored)&&writeRecord(reportFile(repo,report.run),shown),action?.publish(
shown),failOn==="never"||report.waiver?0:EXIT_BY_VERDICT[report.failsOn?"rework":report.verdict]}async function reviewed(repo,request,signal){let{hold}=actionJob(),withoutSeats=hold?"this job calls no\
 model":request.withoutSeats,opened=await openReview(repo,{...request,withoutSeats}),progress=showProgress(process.stderr);try{isInAction()&&await(await import("./action-MNNW2FD5.mjs")).settleGates(
opened,{progress,signal}),await driveAll(opened,{progress,signal})}finally{progress.close()}let stored=finishReview(opened),lacksAnswers=stored.verdict==="incomplete"&&stored.seats.some(({status})=>status===
"failed"),why=hold?whyHeld(hold):lacksAnswers&&withoutSeats&&`No model was called: ${withoutSeats}.`;if(!why||isRefusal(stored.verdict))return{opened,stored};let shortfalls=[why,...opened.run.doubts],
warnings=[...opened.run.warnings,...gateWarnings(opened.run)],held={...stored,verdict:"incomplete",degraded:!1,seats:[],shortfalls,warnings};return{opened,stored:held}}function unreviewed(repo,{target,
known},cause){let{tree,base,baseReason}=resolveTarget(repo,target),now=new Date;return{version:1,run:newRunId(now),verdict:"incomplete",tree,base,baseReason,round:known?.round??1,startedAt:now.toISOString(),
durationMs:0,stale:!1,degraded:!1,triage:"skipped",paths:[],gates:[],seats:[],files:[],findings:[],warnings:known?.warnings??[],shortfalls:[`No review could be made (its settings are the base's): ${cause}`]}}
function failsOnImportant({verdict,findings},failOn){let hasImportant=findings.some(({decision,severity})=>decision==="accepted"&&severity==="important");return failOn==="important"&&isClear(verdict)&&
hasImportant}export{review};
