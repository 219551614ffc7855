import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{asJson}from"./chunk-Q3T3QWYH.mjs";import{projectMasker}from"./chunk-RY6LZW56.mjs";import{addDismissal,listDismissals,removeDismissal}from"./chunk-HRJZPV5E.mjs";import{findReport}from"./chunk-SGG3VHQM.mjs";
import{UsageError}from"./chunk-SP44XY4W.mjs";import{oneLine}from"./chunk-7V35S2PJ.mjs";async function dismiss(repo,findingId,options,warn){let{reason,list,undo,json}=options;if(list){let dismissals=listDismissals(repo,warn);return json?asJson({version:1,dismissals}):dismissals.map(describe).
join(`
`)||"Nothing is dismissed."}if(undo!==void 0){let undone=removeDismissal(repo,undo);return json?asJson({version:1,undone}):`No longer dismissed:
${describe(undone)}`}if(!findingId||!reason?.trim())throw new UsageError('Name a finding and say why: `dismiss F1 --reason "the caller checks this"`.');let report=findReport(repo,void 0,message=>{throw new UsageError(
`${message} Review again before you dismiss a finding.`)}),dismissed=await addDismissal(repo,report,{findingId,reason},(await projectMasker(repo)).mask);return json?asJson({version:1,dismissed}):`Dism\
issed, until its code changes:
${describe(dismissed)}
Review again for a new verdict. To take it back: dismiss --undo ${dismissed.id}`}function describe({id,places,title,reason,dismissedAt}){return`${id}  ${oneLine(`${places[0]?.file}: ${title}`)}
         ${dismissedAt.slice(0,10)}: ${oneLine(reason)}`}export{dismiss};
