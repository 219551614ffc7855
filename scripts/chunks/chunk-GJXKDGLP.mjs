import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{listChangedFiles}from"./chunk-H2X4VYBY.mjs";import{withIndexOf}from"./chunk-J2D4YSJ4.mjs";import{git,isAncestor,resolveCommit,treeOf,tryGit}from"./chunk-AKVCINXG.mjs";var IDENTITY="%ae %at %s",MADE_HERE=/^(commit|revert)\b/;function markHead(repo){return{commit:resolveCommit(repo,"HEAD"),reflogLength:Number(tryGit(repo,["rev-list","-g","--count","HEAD"])??0)}}function followHead(repo,mark,baseline,present){
let head=resolveCommit(repo,"HEAD");if(!head||head===mark.commit)return baseline;let start=mark.commit??treeOf(repo,void 0),movedForward=!mark.commit||isAncestor(repo,mark.commit,head),foundations=foreignTips(
repo,mark,head,movedForward),changes=(from,to)=>listChangedFiles(repo,from,to,{renames:!1}),foreign=foundations.flatMap(tip=>{let from=movedForward&&mark.commit?tryGit(repo,["merge-base",mark.commit,tip])??
start:start;return changes(from,tip)});if(foreign.length===0)return baseline;let differs=new Set(changes(foundations.at(-1)??head,present).map(({path})=>path)),wasDirty=new Set(changes(start,baseline).
map(({path})=>path)),putAway=changes(baseline,present).filter(({path})=>wasDirty.has(path)&&!differs.has(path));return overlay(repo,baseline,[...foreign,...putAway])}function foreignTips(repo,mark,head,movedForward){
let moves=markHead(repo).reflogLength-mark.reflogLength;if(moves<=0)return movedForward?[]:[head];let rows=args=>git(repo,["log",...args,"--"]).split(`
`).map(row=>row.split("\0")),reflog=rows(["-g",`-${moves}`,`--format=%gs%x00${IDENTITY}`,"HEAD"]),own=new Set(reflog.flatMap(([action="",identity])=>MADE_HERE.test(action)?[identity]:[])),isLocalMerge=new Set(
reflog.flatMap(([action="",identity])=>action.includes("Merge made by")?[identity]:[])),tips=new Set;for(let pending=new Set([head]);pending.size>0;){let[commit=""]=pending;pending.delete(commit);let[
parents="",identity]=rows(["-1",`--format=%P%x00${IDENTITY}`,commit])[0]??[];if(commit===mark.commit||!(own.has(identity)||isLocalMerge.has(identity)))tips.add(commit);else for(let parent of parents.split(
" ").filter(Boolean))pending.add(parent)}return tips.size>1?git(repo,["merge-base","--independent",...tips]).split(`
`).reverse():[...tips]}function overlay(repo,tree,files){let input=files.map(({path,newMode="0",newId="0".repeat(tree.length)})=>`${newMode} ${newId}	${path}\0`).join("");return withIndexOf(repo,tree,
index=>(git(repo,["update-index","--replace","-z","--index-info"],{index,input}),git(repo,["write-tree"],{index})))}export{markHead,followHead};
