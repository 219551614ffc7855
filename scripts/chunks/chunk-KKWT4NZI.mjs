import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{asClause,init_common,init_errors,init_layout,init_words,messageOf,worktreeStore}from"./chunk-CSTESHXX.mjs";init_common();init_errors();init_words();init_layout();import{mkdirSync,writeFileSync}from"node:fs";import{tmpdir}from"node:os";import{dirname,join}from"node:path";async function logBug(error,repo){let{
mask}=(await import("./masker-3BRFD3UC.mjs")).createMasker(),summary=`Tribunal hit a bug (${asClause(await mask(messageOf(error)))}).`,name=`tribunal-bug-${Date.now()}-${process.pid}.log`,file=repo?
worktreeStore(repo,"logs",name):join(tmpdir(),name);try{return mkdirSync(dirname(file),{recursive:!0}),writeFileSync(file,`${await mask(String(error instanceof Error?error.stack:error))}
`,{flag:"wx"}),`${summary} Please report it with the trace in ${file}.`}catch{return`${summary} No trace could be written: check that the disk has room.`}}export{logBug};
