import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{init_private_files,isPrivateFile}from"./chunk-ILF5MPS5.mjs";import{git,init_common,init_disk,init_git,init_unreviewable,records,skipped,statsOf}from"./chunk-CSTESHXX.mjs";init_common();init_private_files();init_disk();init_git();init_unreviewable();import{existsSync}from"node:fs";import{join}from"node:path";var HIDDEN="edited, but marked assume-unchanged or skip-worktr\
ee, so git would not commit the edit";function listIgnored(repo){let entries=records(git(repo,["ls-files","-z","--others","--ignored","--exclude-standard","--directory"]));return{entries,paths:entries.
map(entry=>entry.replace(/\/$/,"")),dirs:entries.filter(entry=>entry.endsWith("/")).map(entry=>entry.slice(0,-1)),privateFiles:entries.filter(entry=>!entry.endsWith("/")&&isPrivateFile(entry))}}function ignoredByGit(repo,paths){
let ignored=paths.length>0?listIgnored(repo).paths:[];return paths.filter(path=>ignored.some(entry=>`${path}/`.startsWith(`${entry}/`))&&existsSync(join(repo.root,path))).map(path=>skipped(path,"ignor\
ed by git"))}function findHiddenEdits(repo){let hidden=records(git(repo,["ls-files","-z","-v","--stage"])).flatMap(record=>{let[,id,path]=/^[a-zS] 100\d+ (\w+) 0\t(.+)$/s.exec(record)??[];return path&&
statsOf(join(repo.root,path))?.isFile()?[{id,path}]:[]});if(hidden.length===0)return[];let input=hidden.map(({path})=>`"${path.replace(/["\\]/g,"\\$&").replaceAll(`
`,"\\n")}"
`).join(""),ids=git(repo,["hash-object","--stdin-paths"],{input}).split(`
`);return hidden.filter(({id},index)=>id!==ids[index]).map(({path})=>skipped(path,HIDDEN))}export{listIgnored,ignoredByGit,findHiddenEdits};
