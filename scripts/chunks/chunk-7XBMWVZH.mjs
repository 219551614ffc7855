import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{withScratchDir}from"./chunk-KN473K54.mjs";import{git,tryGit}from"./chunk-XFXLQY3L.mjs";import{copyFileSync,mkdirSync,statSync,utimesSync}from"node:fs";import{join}from"node:path";var WHOLE_TREE=["core.sparseCheckout=false","index.sparse=false"];function withIndexCopy(repo,use){return withScratchDir(dir=>{let index=join(dir,"index"),original=statSync(repo.index,{throwIfNoEntry:!1});
return original&&(copyFileSync(repo.index,index),utimesSync(index,original.atime,Math.floor(original.mtimeMs/1e3))),use(index)})}function withIndexOf(repo,tree,use){return withScratchDir(dir=>{let index=join(
dir,"index");return git(repo,["read-tree",tree],{index,settings:WHOLE_TREE}),use(index)})}function exportTree(repo,tree,dir,{links}){mkdirSync(dir,{recursive:!0});let settings=links?WHOLE_TREE:[...WHOLE_TREE,
"core.symlinks=false",...filtersOff(repo)],args=["read-tree","--reset","-u","--no-recurse-submodules",tree];withScratchDir(scratch=>git({...repo,root:dir},args,{index:join(scratch,"index"),settings}))}
function filtersOff(repo){return tryGit(repo,["config","--name-only","--get-regexp","^filter\\..+\\.(smudge|process|required)$"])?.split(`
`).map(key=>`${key}=`)??[]}export{withIndexCopy,withIndexOf,exportTree};
