import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{asJson}from"./chunk-Q3T3QWYH.mjs";import{clearBacklog,listBacklog}from"./chunk-PVIRNDFP.mjs";import{UsageError}from"./chunk-SP44XY4W.mjs";import{oneLine}from"./chunk-7V35S2PJ.mjs";
import{placeOf}from"./chunk-UYNVTLBZ.mjs";import{count}from"./chunk-UQZGRBAL.mjs";function backlog(repo,ids,{clear,json},warn){if(clear){let cleared=clearBacklog(repo,ids,warn);return json?asJson({version:1,cleared}):`Cleared ${count(cleared.length,"finding")} from the backlog.`}if(ids.
length>0)throw new UsageError("To take entries off the backlog, say `backlog --clear ID...`.");let entries=listBacklog(repo,warn);return json?asJson({version:1,entries}):formatBacklog(entries)}function formatBacklog(entries){
let describe=entry=>[`${entry.id}  ${oneLine(`${placeOf(entry)} ${entry.title}`)}`,oneLine(entry.scenario),`Deferred on ${entry.deferredAt.slice(0,10)}: ${oneLine(entry.reason)}`].join(`
           `);return entries.map(describe).join(`
`)||"The backlog is empty."}export{backlog,formatBacklog};
