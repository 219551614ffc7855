import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{asJson}from"./chunk-CBC42QP5.mjs";import{addDismissal,listDismissals,removeDismissal}from"./chunk-K55HDVAA.mjs";import{createMasker}from"./chunk-QJOXJIFA.mjs";import{findReport}from"./chunk-UNM2XNF7.mjs";
import{UsageError}from"./chunk-QUP5EO5V.mjs";import{oneLine}from"./chunk-7V35S2PJ.mjs";async function dismiss(repo,findingId,options,warn){let{reason,list,undo,json}=options;if(list){let dismissals=listDismissals(repo,warn);return json?asJson({version:1,dismissals}):dismissals.map(describe).
join(`
`)||"Nothing is dismissed."}if(undo!==void 0){let undone=removeDismissal(repo,undo);return json?asJson({version:1,undone}):`No longer dismissed:
${describe(undone)}`}if(!findingId||!reason?.trim())throw new UsageError('Name a finding and say why: `dismiss F1 --reason "the caller checks this"`.');let report=findReport(repo,void 0,message=>{throw new UsageError(
`${message} Review again before you dismiss a finding.`)}),dismissed=await addDismissal(repo,report,{findingId,reason},createMasker().mask);return json?asJson({version:1,dismissed}):`Dismissed, until \
its code changes:
${describe(dismissed)}
Review again for a new verdict. To take it back: dismiss --undo ${dismissed.id}`}function describe({id,places,title,reason,dismissedAt}){return`${id}  ${oneLine(`${places[0]?.file}: ${title}`)}
         ${dismissedAt.slice(0,10)}: ${oneLine(reason)}`}export{dismiss};
