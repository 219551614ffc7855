import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{requestOf}from"./chunk-TZQ4BBZY.mjs";import{dismiss}from"./chunk-4PLJI4K7.mjs";import{backlog}from"./chunk-BG44VSUJ.mjs";import"./chunk-CBC42QP5.mjs";import{approve}from"./chunk-QWO5QCAW.mjs";
import{describeGate,planGates}from"./chunk-KBGWCTZC.mjs";import"./chunk-2KJSDFC5.mjs";import"./chunk-K55HDVAA.mjs";import"./chunk-HICXTVW4.mjs";import"./chunk-ZLWXHFS7.mjs";import"./chunk-ETDKF7UY.mjs";
import"./chunk-H2X4VYBY.mjs";import"./chunk-J2D4YSJ4.mjs";import{loadConfig,nearest}from"./chunk-26V3BWLF.mjs";import"./chunk-DKJNBXZN.mjs";import"./chunk-QBIOWY5R.mjs";import"./chunk-3LZXD4BM.mjs";
import"./chunk-UOQC7V2R.mjs";import"./chunk-QJOXJIFA.mjs";import"./chunk-SA2NGMNX.mjs";import"./chunk-UQOEYCS7.mjs";import"./chunk-5Y2WZRDI.mjs";import"./chunk-6QLC7NF2.mjs";
import"./chunk-LHNJ3EKI.mjs";import"./chunk-PNP5XBAU.mjs";import{findReport}from"./chunk-UNM2XNF7.mjs";import"./chunk-DQUQHROI.mjs";import"./chunk-O4G2YDFE.mjs";import"./chunk-DM2PPAXE.mjs";
import"./chunk-UTIN7FOU.mjs";import{updateSession}from"./chunk-QICF5J4G.mjs";import"./chunk-JJCRMNFH.mjs";import{git,records}from"./chunk-AKVCINXG.mjs";import"./chunk-P74ARZIS.mjs";
import"./chunk-6OFBW7RF.mjs";import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";import{UsageError}from"./chunk-QUP5EO5V.mjs";import{formatReport}from"./chunk-5T6ZLHN5.mjs";
import"./chunk-X4JQT6SP.mjs";import"./chunk-7V35S2PJ.mjs";import"./chunk-MMWVSS5U.mjs";import"./chunk-JOJ4VKYB.mjs";import"./chunk-ACM62VXO.mjs";import{gateLabel}from"./chunk-UQZGRBAL.mjs";
import"./chunk-WGBFGCAW.mjs";import{existsSync}from"node:fs";import{resolve}from"node:path";function parseSlashArguments(text,flags){let tokens=[...text.matchAll(/(--[\w-]+=)?(?:"([^"]*)"|'([^']*)')(?=\s|$)|\S+/g)].map(([whole,flag="",double,single])=>(double??single)===void 0?whole:flag+(double??
single)),parsed={values:{},switches:new Set,words:[],rest:[]};for(let token=tokens.shift();token!==void 0;token=tokens.shift()){let[,name="",inline]=/^--([\w-]+)(?:=([\s\S]*))?$/.exec(token)??[];if(token===
"--")parsed.rest=tokens.splice(0);else if(flags.switches.includes(name))parsed.switches.add(name);else if(flags.values.includes(name)){let value=inline??tokens.shift();if(value===void 0)throw new UsageError(
`--${name} needs a value.`);parsed.values[name]=value}else{if(name&&parsed.words.length===0)throw new UsageError(`There is no option --${name}. Did you mean --${nearest(name,[...flags.values,...flags.
switches])}?`);parsed.words.push(token)}}return parsed}function splitPathsAndScope(words,cwd){let exists=word=>word!==""&&word.length<250&&existsSync(resolve(cwd,word)),first=words.every(exists)?words.
length:words.findIndex(word=>!(exists(word)&&/[./]/.test(word)));return{paths:words.slice(0,first),scope:words.slice(first).join(" ")||void 0}}var ANSWERED={show:({repo},args,warn)=>formatReport(findReport(repo,args.trim()||void 0,warn)),dismiss({repo},args,warn){let{values,switches,words}=parseSlashArguments(args,{values:["reason","undo"],switches:[
"list"]}),[id,...rest]=words,reason=[values.reason??[],rest].flat().join(" ")||void 0;return dismiss(repo,id,{reason,undo:values.undo,list:switches.has("list")},warn)},backlog({repo},args,warn){let{switches,
words}=parseSlashArguments(args,{values:[],switches:["clear"]});return backlog(repo,words,{clear:switches.has("clear")},warn)},auto,setup};async function runCommand(hook,{name,args}){if(name==="review")
return review(hook,args);let warnings=[],text=await ANSWERED[name]?.(hook,args,message=>warnings.push(message));return text===void 0?void 0:{kind:"show",text:[...warnings,text].join(`
`)}}async function review(hook,args){let{values,switches,words,rest}=parseSlashArguments(args,{values:["base","commit","scope","scope-file","trust","host"],switches:["staged","fresh","run-gates","dry-\
run","json"]});if(values.host&&values.host!==hook.host)throw new UsageError("Inside a host, its own panel sits. For another --host, run `tribunal review` in a terminal.");let{paths,scope}=splitPathsAndScope(
words,hook.cwd),request=requestOf(hook.repo,hook.cwd,[...paths,...rest],{base:values.base,commit:values.commit,trust:values.trust,scopeFile:values["scope-file"],host:hook.host,staged:switches.has("sta\
ged"),fresh:switches.has("fresh"),runGates:switches.has("run-gates"),scope:[values.scope??[],scope??[]].flat().join(" ")||void 0});if(switches.has("dry-run")){let[{planReview},{formatDryRun}]=await Promise.
all([import("./dry-run-RREAQC4K.mjs"),import("./dry-run-M77RMP6V.mjs")]);return{kind:"show",text:formatDryRun(await planReview(hook.repo,request))}}let turn=await(await import("./launch-6FORZEVA.mjs")).
launch(hook,request);return turn.kind==="work"?{kind:"tell",agent:turn.agent,user:turn.user}:{kind:"show",text:turn.kind==="over"?turn.report:"This review was cancelled."}}async function auto(hook,args){
let word=args.trim().toLowerCase();if(word!=="on"&&word!=="off"&&word!=="")throw new UsageError("Say /tribunal:auto on, or /tribunal:auto off.");return`Automatic review is ${await updateSession(hook,session=>(word&&
(session.auto=word==="on"),word==="off"&&Object.assign(session,{task:void 0,active:void 0}),session.auto))??loadConfig(hook.repo).auto!=="off"?"on":"off"} for this session.`}async function setup({repo,
translator}){let files=records(git(repo,["ls-files","-z","--cached","--others","--exclude-standard"])),gates=await planGates(repo.root,files,loadConfig(repo).gates);approve(repo,gates);let lines=gates.
map(gate=>`  ${gateLabel(describeGate(gate))}${gate.skip?`: skipped, ${gate.skip}`:""}`);return[...lines.length>0?["The automatic review may now run these gates in this clone:",...lines]:["No build, l\
int or test gate was detected. Name them in .tribunal.yaml."],await translator.takeBareCommand(repo.root)].join(`
`)}export{runCommand};
