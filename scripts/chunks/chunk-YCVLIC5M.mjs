import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{init_standing,standingOf}from"./chunk-7CVCMC6E.mjs";import{codeOfRepo,init_code}from"./chunk-ZQVBX4KA.mjs";import{init_open_findings,isOpen}from"./chunk-R3YX4ESE.mjs";import{denialOf,
init_read_policy}from"./chunk-MFJXWOWC.mjs";import{init_ledger,readLedger}from"./chunk-RKC6JXS3.mjs";import{init_reviewable,isReviewable,previewFiles}from"./chunk-5NDAWKQZ.mjs";import{init_selection,
matchPatterns}from"./chunk-LGIHSOV7.mjs";import{DEFAULTS,init_load,loadConfig}from"./chunk-SK7GEHBU.mjs";import{__esm,branchOf,currentBranch,init_common,init_errors,init_git,init_once,init_target,
once,resolveTarget,unlessUsageError}from"./chunk-CSTESHXX.mjs";function askAbout(repo,target,options={}){return askAboutRange(repo,resolveTarget(repo,target,()=>!1),branchOf(repo,target),options)}function askAboutRange(repo,range,branch,options={}){let config=once(
()=>unlessUsageError(()=>loadConfig(repo))??DEFAULTS),wanted=once(()=>{let files=previewFiles(repo,range,config().ignore,denialOf(repo,{settingsFrom:"tree"},range));return new Set(files.filter(isReviewable).
map(({path})=>path))}),standing=standingOf(readLedger(repo),codeOfRepo(repo),{change:{...range,branch},isWanted:path=>wanted().has(path),dismissals:()=>config().dismissed,...options}),odd=range.unsnapshotted.
filter(({status})=>status==="unread").map(({path})=>path),isIgnored=odd.length>0?matchPatterns(config().ignore):()=>!1;return{range,branch,standing,wanted,unreadable:odd.filter(path=>!isIgnored(path))}}
function openInTask(repo,baseline,tree){let range={base:baseline,baseTree:baseline,baseReason:"",tree,unsnapshotted:[],origin:"commit"},{standing}=askAboutRange(repo,range,currentBranch(repo));return standing.
findings().filter(known=>isOpen(known)&&known.where!=="base")}var init_standing2=__esm({"src/pipeline/standing.ts"(){init_common();init_code();init_git();init_reviewable();init_selection();init_target();
init_load();init_open_findings();init_standing();init_read_policy();init_ledger();init_errors();init_once()}});export{askAbout,askAboutRange,openInTask,init_standing2 as init_standing};
