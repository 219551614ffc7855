import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{readFiles}from"./chunk-EAOG3OLI.mjs";import{writeRecord}from"./chunk-ZGHLWZBE.mjs";import{readRecords}from"./chunk-T7TXVLEP.mjs";import{cloneStore}from"./chunk-QWKKXCT6.mjs";
import{digest}from"./chunk-2VBU4KPR.mjs";import{UsageError}from"./chunk-SP44XY4W.mjs";import{linesAround}from"./chunk-RDA276LP.mjs";import{listed}from"./chunk-UQZGRBAL.mjs";import{rmSync}from"node:fs";function listDismissals(repo,onDamage){return readRecords(cloneStore(repo,"dismissals"),onDamage).sort((a,b)=>a.dismissedAt.localeCompare(b.dismissedAt))}async function addDismissal(repo,report,{findingId,
reason},mask){let wanted=findingId.toUpperCase(),finding=report.findings.find(({id:id2,merged})=>id2===wanted||merged.some(other=>other.id===wanted));if(!finding){let ids=listed(report.findings.map(({
id:id2})=>id2),20)||"none";throw new UsageError(`The latest report has no finding ${findingId} (it has: ${ids}). See them with \`tribunal show\`.`)}let places=[];for(let{file,line,found,code,quote}of[
finding,...finding.merged]){let text=found==="in-code"?readFiles(repo,report.tree,[file]).get(file):void 0,range=line===null?void 0:{first:line,last:line+(code??"").split(`
`).length-1},around=text&&range?linesAround((await mask(text,file)).split(`
`),range):[];places.push({file,code:code??quote,around})}if(places.every(({code})=>code.trim()===""))throw new UsageError(`${finding.id} quotes no code, so it could not be known again. Run the review \
with --fresh instead.`);let id=`D${digest(places).slice(0,6)}`,dismissal={id,title:finding.title,reason:await mask(reason),dismissedAt:new Date().toISOString(),places};return writeRecord(cloneStore(repo,
"dismissals",`${id}.json`),dismissal,{durable:!0}),dismissal}function removeDismissal(repo,id){let dismissal=listDismissals(repo,()=>{}).find(candidate=>candidate.id.toLowerCase()===id.toLowerCase());
if(!dismissal)throw new UsageError(`There is no dismissal ${id}. See their ids with \`tribunal dismiss --list\`.`);return rmSync(cloneStore(repo,"dismissals",`${dismissal.id}.json`)),dismissal}export{listDismissals,addDismissal,removeDismissal};
