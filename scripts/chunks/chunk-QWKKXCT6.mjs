import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{join}from"node:path";function worktreeStore({gitDir},kind,...parts){return join(gitDir,"tribunal",kind,...parts)}function cloneStore({commonDir},kind,...parts){return join(commonDir,"tribunal",
kind,...parts)}function sessionFile(dirs,sessionId){return worktreeStore(dirs,"sessions",`${sessionId.replace(/[^\w-]/g,"_").slice(0,100)}.json`)}export{worktreeStore,cloneStore,sessionFile};
