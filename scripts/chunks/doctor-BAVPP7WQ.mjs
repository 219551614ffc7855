import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{projectGates}from"./chunk-MGG73GAA.mjs";import{defaultHost}from"./chunk-7545NTWN.mjs";import{asJson,print}from"./chunk-Q3T3QWYH.mjs";import{isApproved}from"./chunk-AXFZDTMK.mjs";
import{resolvePanel}from"./chunk-X6INSCFH.mjs";import{TURNED_OFF,describeGate}from"./chunk-QCVZN77A.mjs";import{createMasker}from"./chunk-QJOXJIFA.mjs";import{findProgram}from"./chunk-2KJSDFC5.mjs";
import"./chunk-6QLC7NF2.mjs";import"./chunk-FMLKH55I.mjs";import"./chunk-ZLWXHFS7.mjs";import"./chunk-3EBHXJEY.mjs";import"./chunk-J6U7V34I.mjs";import"./chunk-7XBMWVZH.mjs";
import"./chunk-UIKJCKOG.mjs";import{loadConfig}from"./chunk-5VXCB6MF.mjs";import"./chunk-DKJNBXZN.mjs";import{TRIAGE}from"./chunk-QBIOWY5R.mjs";import"./chunk-3LZXD4BM.mjs";import"./chunk-EAOG3OLI.mjs";
import"./chunk-JP3DA2UZ.mjs";import{runProcess}from"./chunk-LHNJ3EKI.mjs";import"./chunk-KN473K54.mjs";import"./chunk-PNP5XBAU.mjs";import{HOSTS,HOST_NAMES}from"./chunk-P3J5YSXM.mjs";
import"./chunk-O4G2YDFE.mjs";import"./chunk-PEMOKYHY.mjs";import"./chunk-UTIN7FOU.mjs";import"./chunk-ZGHLWZBE.mjs";import{listNames,readRecords}from"./chunk-T7TXVLEP.mjs";import{
cloneStore,worktreeStore}from"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";import"./chunk-XFXLQY3L.mjs";import"./chunk-P74ARZIS.mjs";import{UsageError,messageOf}from"./chunk-SP44XY4W.mjs";
import{hang,terminalStyle}from"./chunk-IYXKJYHY.mjs";import{oneLine}from"./chunk-7V35S2PJ.mjs";import"./chunk-BIISKV35.mjs";import{asClause,count,gateLabel}from"./chunk-UQZGRBAL.mjs";
import"./chunk-WGBFGCAW.mjs";var COLUMN=14;function formatCheckup(checks,style){let marks={ok:style.green("\u2713"),absent:style.dim("-"),warning:style.yellow("!"),problem:style.red("\u2717")},lines=checks.flatMap(({topic,status,
found,mend})=>[hang(`${marks[status]} ${topic.padEnd(COLUMN-2)}`,COLUMN,oneLine(found),style),...mend?[hang(" ".repeat(COLUMN),COLUMN,oneLine(mend),style)]:[]]),problems=checks.filter(({status})=>status===
"problem").length,ending=problems>0?`A review cannot run here: mend the ${count(problems,"problem")} marked \u2717.`:"A review can run. No model was called, so logins and model names are untested.";return`${lines.
join(`
`)}

${hang("",0,ending,style)}`}async function checkGates(repo,config){let checks=[config.gates.secrets===!1?{topic:"gate",status:"warning",found:`secrets gate: ${TURNED_OFF}`}:{topic:"gate",status:"ok",found:"secrets gate: built in"}],
gates=await projectGates(repo,config),{mask}=createMasker();for(let gate of gates){let label=gateLabel(describeGate({...gate,run:await mask(gate.run)}));checks.push(checkGate(repo,gate,label))}return gates.
length>0?checks:[...checks,{topic:"gate",status:"absent",found:"no build, lint or test command was detected",mend:"Name yours under `gates` in .tribunal.yaml; `tribunal init` writes one."}]}function checkGate(repo,gate,label){
let topic="gate";if(gate.skip===TURNED_OFF)return{topic,status:"absent",found:`${label}: ${gate.skip}`};if(gate.skip)return{topic,status:"warning",found:`${label} is skipped: ${gate.skip}`};if(gate.origin===
"settings")return{topic,status:"ok",found:`${label}: from the settings`};let wait=isApproved(repo,gate)?"":"; automatic reviews skip it until you have started one by hand";return{topic,status:"ok",found:`${label}\
: detected${wait}`}}import{tmpdir}from"node:os";var MIN_NODE_MAJOR=20,VERSION_TIMEOUT_MS=6e4;function checkNode(){let found=process.versions.node;return Number.parseInt(found,10)<MIN_NODE_MAJOR?{topic:"node",status:"problem",found,mend:`Install Nod\
e ${MIN_NODE_MAJOR} or later.`}:findProgram("node")?{topic:"node",status:"ok",found}:{topic:"node",status:"warning",found:`${found}, but not on PATH`,mend:"The hosts start our hooks as `node`. Add its\
 folder to PATH."}}async function checkGit(){let{works,found}=await probe("git");return works?{topic:"git",status:"ok",found}:{topic:"git",status:"problem",found,mend:"Install git, and add its folder \
to PATH."}}async function checkHost(name){let{title,program,npmPackage}=HOSTS[name],{works,found}=await probe(program);return works?{topic:"host",status:"ok",found:`${title} ${found}`}:{topic:"host",status:findProgram(
program)?"warning":"absent",found:`${title}: ${found}`,mend:`To use it, run \`npm install -g ${npmPackage}\` and log in.`}}async function probe(program){let path=findProgram(program);if(!path)return{works:!1,
found:`\`${program}\` is not on PATH`};let ran=await runProcess({command:[path,"--version"],cwd:tmpdir(),timeoutMs:VERSION_TIMEOUT_MS});if(ran.exitCode!==0){let cause=asClause(ran.stderr||ran.stdout,200)||
`${ran.ending}, exit ${ran.exitCode}`;return{works:!1,found:`${path} does not start (${cause})`}}return{works:!0,found:`${/\d+(\.\d+)+/.exec(ran.stdout)?.[0]??"of unknown version"} at ${path}`}}import{resolve}from"node:path";function checkSeats(repo,panel,host){let{title}=HOSTS[host.name],canStart=({command:[program]=[]})=>program===void 0?host.works:findProgram(/[\\/]/.test(program)?resolve(repo.root,program):program)!==
void 0,reviewers=panel.filter(({name})=>name!==TRIAGE),hasQuorum=reviewers.filter(canStart).length>=Math.min(2,reviewers.length);return panel.map(seat=>{let{name,models,effort,command}=seat,found=command?
`${name}: the program ${command[0]}`:`${name}: ${models.join(", then ")} on ${title}, effort ${effort}`;return canStart(seat)?{topic:"seat",status:"ok",found}:{topic:"seat",status:hasQuorum&&name!==TRIAGE?
"warning":"problem",found:`${found}, which cannot be started`,mend:command?`Install it, or mend \`panel.${name}.command\` in the settings.`:"Install a host, or give the seat a `command` in the setting\
s."}})}import{accessSync,constants,existsSync}from"node:fs";import{dirname,join}from"node:path";function checkStore(repo){let runsDir=worktreeStore(repo,"runs"),root=dirname(runsDir),damage=[];try{accessSync(existsSync(root)?join(root,"/"):repo.gitDir,constants.W_OK);for(let dir of recordFolders(
repo))readRecords(dir,message=>damage.push(message))}catch(error){let mend=`Make ${root} a folder that you can read and write.`;return[{topic:"store",status:"problem",found:messageOf(error),mend}]}return[
{topic:"store",status:"ok",found:`${count(listNames(runsDir).length,"run")} in ${root}`},...damage.map(found=>({topic:"store",status:"warning",found}))]}function recordFolders(repo){let foldersIn=dir=>listNames(
dir).map(name=>join(dir,name));return[...[worktreeStore(repo,"runs"),cloneStore(repo,"proofs")].flatMap(foldersIn),...["sessions","answers","gates"].map(kind=>worktreeStore(repo,kind)),...["dismissals",
"backlog","approved"].map(kind=>cloneStore(repo,kind))]}async function doctor(openRepo,{json}){let[git,hosts]=await Promise.all([checkGit(),Promise.all(HOST_NAMES.map(checkHost))]),project=git.status==="ok"?await orProblems("repository",()=>checkProject(openRepo(),
hosts)):[],checks=[checkNode(),git,...hosts,...project],canReview=checks.every(({status})=>status!=="problem");return print(json?asJson({version:1,canReview,checks}):formatCheckup(checks,terminalStyle(
process.stdout))),canReview?0:1}async function checkProject(repo,hosts){return[{topic:"repository",status:"ok",found:repo.root},...await orProblems("settings",()=>checkSettings(repo,hosts)),...checkStore(
repo)]}async function checkSettings(repo,hosts){let config=loadConfig(repo),name=defaultHost(),host={name,works:hosts[HOST_NAMES.indexOf(name)]?.status==="ok"};return[{topic:"settings",status:"ok",found:`${config.
file??"no file, so the defaults"} (auto: ${config.auto})`},...checkSeats(repo,resolvePanel(name,config),host),...await orProblems("gate",()=>checkGates(repo,config))]}async function orProblems(topic,check){
try{return await check()}catch(error){if(!(error instanceof UsageError))throw error;return(topic==="settings"?error.message.split(`
`):[error.message]).map(found=>({topic,status:"problem",found}))}}export{doctor};
