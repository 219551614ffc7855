import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{writeRecord}from"./chunk-ZGHLWZBE.mjs";import{readRecordIfWhole,readRecords}from"./chunk-T7TXVLEP.mjs";import{cloneStore}from"./chunk-QWKKXCT6.mjs";import{digest}from"./chunk-2VBU4KPR.mjs";
import{UsageError}from"./chunk-SP44XY4W.mjs";import{squeeze}from"./chunk-VHUK5FIR.mjs";import{rmSync}from"node:fs";function listBacklog(repo,onDamage){return readRecords(cloneStore(repo,"backlog"),onDamage).sort((a,b)=>a.deferredAt.localeCompare(b.deferredAt))}function addToBacklog(repo,{run,startedAt,findings}){let seen=new Map;
for(let finding of findings.filter(({decision})=>decision==="deferred")){let{severity,file,line,quote,title,scenario,fix,reason}=finding,place=digest(file,squeeze(finding.code??quote)||title);seen.set(
place,(seen.get(place)??0)+1);let id=`B${digest(place,seen.get(place)).slice(0,8)}`,path=cloneStore(repo,"backlog",`${id}.json`),entry={id,run,deferredAt:startedAt,severity,file,line,quote,title,scenario,
fix,reason};readRecordIfWhole(path)||writeRecord(path,entry,{durable:!0})}}function clearBacklog(repo,ids,onDamage){let entries=listBacklog(repo,onDamage),chosen=ids.map(id=>{let entry=entries.find(candidate=>candidate.
id.toLowerCase()===id.toLowerCase());if(!entry)throw new UsageError(`The backlog has no entry ${id}. See the ids with \`tribunal backlog\`.`);return entry}),cleared=ids.length>0?chosen:entries;for(let{
id}of cleared)rmSync(cloneStore(repo,"backlog",`${id}.json`),{force:!0});return cleared}export{listBacklog,addToBacklog,clearBacklog};
