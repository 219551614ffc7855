import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{attempt,init_attempt,init_common,init_layout,worktreeStore}from"./chunk-CSTESHXX.mjs";init_common();init_attempt();init_layout();import{appendFileSync,mkdirSync,readFileSync,renameSync,statSync,writeFileSync}from"node:fs";import{dirname}from"node:path";var MAX_LOG_BYTES=1024*1024,fileOf=repo=>worktreeStore(
repo,"sessions","tools.log");function diskTime(repo){let file=fileOf(repo);return mkdirSync(dirname(file),{recursive:!0}),appendFileSync(file,`
`),statSync(file).ctimeMs}function logMark({repo,sessionId:session},mark){let at=diskTime(repo);appendFileSync(fileOf(repo),`${JSON.stringify({...mark,session,at})}
`)}function readToolLog(repo){let file=fileOf(repo);return((statSync(file,{throwIfNoEntry:!1})?readFileSync(file,"utf8"):"").match(/^\{"kind":.*\}$/gm)??[]).flatMap(line=>attempt(()=>JSON.parse(line))??
[])}function trimToolLog(repo){let file=fileOf(repo);statSync(file).size<=MAX_LOG_BYTES||(writeFileSync(`${file}.${process.pid}`,readFileSync(file).subarray(-MAX_LOG_BYTES/2)),renameSync(`${file}.${process.
pid}`,file))}export{diskTime,logMark,readToolLog,trimToolLog};
