import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{listChangedFiles}from"./chunk-J6U7V34I.mjs";import{withIndexOf}from"./chunk-7XBMWVZH.mjs";import{git,isAncestor,records,resolveCommit,treeOf,tryGit}from"./chunk-XFXLQY3L.mjs";import{existsSync}from"node:fs";import{join}from"node:path";var IDENTITY="%ae %at %s",MADE_HERE=/^(commit|revert|cherry-pick|am)\b|Merge made by/;function reflogLength(repo){return Number(tryGit(repo,["rev-list","-g","--count","HEAD"])??0)}function log(repo,args,fields){
return git(repo,["log",...args,`--format=${fields.join("%x00")}`,"--"]).split(`
`).filter(Boolean).map(row=>row.split("\0"))}function ownCommits(repo,mark){let fields=["%gs",IDENTITY,"%gd"],atHead=log(repo,["-g",`-${Math.max(reflogLength(repo)-mark.reflogLength,0)}`,"HEAD"],fields),
isSinceMark=([,,selector=""])=>Number(/\{(\d+)\}$/.exec(selector)?.[1])>mark.second,onBranches=log(repo,["-g","-1000","--branches","--date=unix"],fields).filter(isSinceMark);return new Set([...atHead,
...onBranches].flatMap(([action="",identity=""])=>MADE_HERE.test(action)?[identity]:[]))}function foreignTips(repo,mark,own,heads){let tips=new Set,reached=new Set(heads);for(let commit of reached){let[
parents="",identity=""]=log(repo,["-1",commit],["%P",IDENTITY])[0]??[];if(commit===mark.commit||!own.has(identity))tips.add(commit);else for(let parent of parents.split(" ").filter(Boolean))reached.add(
parent)}return tips.size>1?git(repo,["merge-base","--independent",...tips]).split(`
`).reverse():[...tips]}function ownPaths(repo,mark,own,tips){if(own.size===0||tips.length===0)return new Set;let input=log(repo,["--no-merges",...tips,...mark.commit?[`^${mark.commit}`]:[]],["%H",IDENTITY]).
map(([id,identity=""])=>own.has(identity)?`${id}
`:"").join("");return new Set(records(git(repo,["diff-tree","--stdin","-r","-z","--root","--no-commit-id","--name-only"],{input})))}function markHead(repo){let second=Math.floor(Date.now()/1e3);return{commit:resolveCommit(repo,"HEAD"),merging:mergeHead(repo),reflogLength:reflogLength(repo),second}}function mergeHead(repo){return existsSync(
join(repo.gitDir,"MERGE_HEAD"))?resolveCommit(repo,"MERGE_HEAD"):void 0}function followHead(repo,mark,baseline,present){let head=resolveCommit(repo,"HEAD"),merging=mergeHead(repo);if(!head||head===mark.
commit&&(!merging||merging===mark.merging))return baseline;let start=mark.commit??treeOf(repo,void 0),movedForward=!mark.commit||isAncestor(repo,mark.commit,head);if(movedForward&&!merging&&reflogLength(
repo)<=mark.reflogLength)return baseline;let own=ownCommits(repo,mark),tips=foreignTips(repo,mark,own,merging?[head,merging]:[head]),changes=(from,to)=>listChangedFiles(repo,from,to,{renames:!1}),buried=ownPaths(
repo,mark,own,tips),foreign=tips.flatMap(tip=>changes(movedForward&&mark.commit&&tryGit(repo,["merge-base",mark.commit,tip])||start,tip)).filter(({path})=>!buried.has(path));if(foreign.length===0)return baseline;
let differs=new Set(changes(tips.at(-1)??head,present).map(({path})=>path)),wasDirty=new Set(changes(start,baseline).map(({path})=>path)),isPutAway=({path})=>wasDirty.has(path)&&!differs.has(path)&&!buried.
has(path);return overlay(repo,baseline,[...foreign,...changes(baseline,present).filter(isPutAway)])}function overlay(repo,tree,files){let input=files.map(({path,newMode="0",newId="0".repeat(tree.length)})=>`${newMode}\
 ${newId}	${path}\0`).join("");return withIndexOf(repo,tree,index=>(git(repo,["update-index","--replace","-z","--index-info"],{index,input}),git(repo,["write-tree"],{index})))}export{markHead,followHead};
