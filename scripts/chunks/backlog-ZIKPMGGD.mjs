import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{backlogIds,init_story,isSameId}from"./chunk-PDUJOVTW.mjs";import{askAbout,init_standing as init_standing2}from"./chunk-YCVLIC5M.mjs";import{append}from"./chunk-524D2YVJ.mjs";import{
init_standing,openInTree}from"./chunk-7CVCMC6E.mjs";import"./chunk-ZQVBX4KA.mjs";import"./chunk-R3YX4ESE.mjs";import"./chunk-MFJXWOWC.mjs";import"./chunk-TY57RKRE.mjs";import{
init_ledger,readLedger}from"./chunk-RKC6JXS3.mjs";import"./chunk-ILF5MPS5.mjs";import"./chunk-5NDAWKQZ.mjs";import"./chunk-HAIEZODA.mjs";import"./chunk-MXGK6OXZ.mjs";import"./chunk-LGIHSOV7.mjs";
import"./chunk-EB65ZIDF.mjs";import"./chunk-SK7GEHBU.mjs";import"./chunk-6QODB44M.mjs";import"./chunk-34XZ2PLF.mjs";import"./chunk-4QTCE3GL.mjs";import"./chunk-5WNOIQXC.mjs";
import"./chunk-MSURYDEP.mjs";import"./chunk-DI6G7MQ7.mjs";import"./chunk-YNLTJEN7.mjs";import"./chunk-NWGYFDEL.mjs";import{UsageError,asJson,count,init_common,init_errors,init_finding,
init_once,init_output,init_plain,init_words,once,oneLine,placeOf}from"./chunk-CSTESHXX.mjs";init_common();init_finding();init_standing();init_standing2();init_output();init_plain();init_ledger();init_errors();init_once();init_words();init_story();var withoutKeys=({keys:_,...entry})=>entry;function listBacklog(repo,warn){let{standing}=askAbout(repo,{kind:"branch"},{inWholeTree:!0}),damage=standing.
damage();damage&&warn(damage);let ids=once(()=>backlogIds(readLedger(repo))),entries=new Map;for(let{key,finding,from,putOffAt:deferredAt}of openInTree(standing)){if(!deferredAt)continue;let{severity,
decision,file,line,quote,title,scenario,fix,reason}=finding,id=ids().get(key)??finding.id,origin={id,finding:finding.id,decision,run:from.run,deferredAt},entry=entries.get(id)??{...origin,severity,file,
line,quote,title,scenario,fix,reason,keys:[]};entries.set(id,{...entry,keys:[...entry.keys,key]})}return[...entries.values()]}function backlog(repo,ids,{clear,json},warn){if(!clear&&ids.length>0)throw new UsageError(
"To take entries off the backlog, say `backlog --clear ID...`.");let entries=listBacklog(repo,warn);if(!clear)return json?asJson({version:1,entries:entries.map(withoutKeys)}):formatBacklog(entries);let named=id=>{
let entry=entries.find(one=>isSameId(id,one.id)||isSameId(id,one.finding));if(!entry)throw new UsageError(`The backlog has no entry ${id}. See the ids with \`tribunal backlog\`.`);return entry},cleared=ids.
length>0?ids.map(named):entries,at=new Date().toISOString(),facts=cleared.flatMap(({keys})=>keys.map(key=>({kind:"cleared",key,at})));return append(repo,facts),json?asJson({version:1,cleared:cleared.map(
withoutKeys)}):`Cleared ${count(cleared.length,"finding")} from the backlog.`}function formatBacklog(entries){let describe=entry=>{let{id,title,scenario,finding,decision,severity,deferredAt,reason}=entry,
left=`${severity==="blocking"?"still blocks":severity}, left unfixed`,why=`${finding}, ${decision==="deferred"?decision:left} on ${deferredAt.slice(0,10)}: ${oneLine(reason)}`;return[`${id}  ${oneLine(
`${placeOf(entry)} ${title}`)}`,oneLine(scenario),why].join(`
           `)};return entries.map(describe).join(`
`)||"The backlog is empty."}export{backlog,formatBacklog,listBacklog,withoutKeys};
