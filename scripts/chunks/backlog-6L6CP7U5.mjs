import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{backlogIds,init_story,isSameId}from"./chunk-UOIBUZMC.mjs";import{askAbout,init_standing as init_standing2}from"./chunk-MBU4MCYC.mjs";import{append}from"./chunk-QZSEBZPH.mjs";import{
init_standing,openInTree}from"./chunk-3USAYZ3H.mjs";import"./chunk-34TO4I3K.mjs";import"./chunk-IELMKEDN.mjs";import"./chunk-MANECLM7.mjs";import"./chunk-26DR5FDH.mjs";import{
init_ledger,readLedger}from"./chunk-GSN545FO.mjs";import"./chunk-4AVNF6GT.mjs";import"./chunk-A62D6ZST.mjs";import"./chunk-CX34ILDF.mjs";import"./chunk-6HKR2KLI.mjs";import"./chunk-IP3BSSII.mjs";
import"./chunk-Q2PLDVCA.mjs";import"./chunk-GSBFTF64.mjs";import"./chunk-ONFNGP33.mjs";import"./chunk-K5LIJ3WH.mjs";import"./chunk-FGSKCUNI.mjs";import"./chunk-LIMQOUGQ.mjs";
import"./chunk-WHBP3KRB.mjs";import"./chunk-RNRT72K7.mjs";import"./chunk-LMBCGAGB.mjs";import"./chunk-JHASWBYH.mjs";import{UsageError,asJson,count,init_common,init_errors,init_finding,
init_once,init_output,init_plain,init_words,once,oneLine,placeOf}from"./chunk-YUJW3JYF.mjs";init_common();init_finding();init_standing();init_standing2();init_output();init_plain();init_ledger();init_errors();init_once();init_words();init_story();var withoutKeys=({keys:_,...entry})=>entry;function listBacklog(repo,warn){let{standing}=askAbout(repo,{kind:"branch"},{inWholeTree:!0}),damage=standing.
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
