import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{isBlocker}from"./chunk-UYNVTLBZ.mjs";import{failedGates}from"./chunk-BIISKV35.mjs";import{count}from"./chunk-UQZGRBAL.mjs";function headline({verdict,findings,files,gates,triage,stale,degraded}){let marks=[stale&&"stale",degraded&&"degraded",triage==="fallback"&&"untriaged"].filter(Boolean).join(", "),reviewed=count(files.
filter(({status})=>status==="reviewed").length,"file"),text={pass:`no blocker in ${reviewed}`,empty:"nothing to review",rework:`${count(findings.filter(isBlocker).length,"blocker")} in ${reviewed}`,"g\
ates-failed":`the ${failedGates(gates)[0]?.name} gate failed`,incomplete:"the review could not be finished, so this is no pass"}[verdict];return marks?`${text} (${marks})`:text}function standing({decision,
severity}){return decision==="accepted"?severity:decision}function placeNote({found,origin,inChange}){return found==="removed"?" (removed line)":found==="nowhere"?origin==="earlier-round"?" (no longer\
 in the code)":" (quote not found)":inChange?"":" (outside the change)"}function seconds(durationMs){return`${(durationMs/1e3).toFixed(durationMs<1e4?1:0)} s`}function thousands(amount){return amount<
1e3?String(amount):amount<1e6?`${(amount/1e3).toFixed(1)}k`:`${(amount/1e6).toFixed(1)}M`}export{headline,standing,placeNote,seconds,thousands};
