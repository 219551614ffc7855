import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{attempt,init_attempt,init_common}from"./chunk-CSTESHXX.mjs";init_common();init_attempt();import{readdirSync}from"node:fs";import{join}from"node:path";var RETIRED_NAMES=["dismissals","backlog","proofs","spending.json","answers","gates"],JOURNAL_NAME="upgrading.\
json",namesIn=(...parts)=>attempt(()=>readdirSync(join(...parts)))??[];function gitDirsOf(commonDir){return[commonDir,...namesIn(commonDir,"worktrees").map(name=>join(commonDir,"worktrees",name))]}function hasOldFiles({
commonDir,gitDir}){let shared=namesIn(commonDir,"tribunal");return(gitDir===commonDir?shared:[...shared,...namesIn(gitDir,"tribunal")]).some(name=>name===JOURNAL_NAME||RETIRED_NAMES.includes(name))?!0:
shared.includes("ledger")?!1:shared.includes("approved")||gitDirsOf(commonDir).some(dir=>namesIn(dir,"tribunal","runs").length>0)}export{RETIRED_NAMES,JOURNAL_NAME,gitDirsOf,hasOldFiles};
