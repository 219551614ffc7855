import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{proofsOf}from"./chunk-PYVZ445I.mjs";import{resolveTarget}from"./chunk-3EBHXJEY.mjs";import{isAncestor,records,tryGit}from"./chunk-XFXLQY3L.mjs";import{isClear}from"./chunk-BIISKV35.mjs";
import{listed}from"./chunk-UQZGRBAL.mjs";async function verify(repo,target){let endpoints=resolveTarget(repo,target,()=>!1),{tree,base,baseTree,baseReason}=endpoints,warnings=[],result=(runs2,message)=>({verified:runs2!==void 0,message,tree,
base,runs:runs2??[],warnings}),unread=await unreadPaths(repo,endpoints);if(unread.length>0)return result(void 0,`Not verified: no review can have read ${listed(unread)}. Run \`tribunal review\` to see w\
hy.`);if(tree===baseTree)return result([],`Nothing to verify: there is no change in ${baseReason}.`);let{runs,refusal}=findPasses(repo,endpoints,message=>warnings.push(message));if(runs)return result(
runs,`Verified: ${baseReason} passed review (run ${runs.join(", then ")}).`);let why=refusal?` Run ${refusal.run} ended in ${refusal.verdict}.`:"";return result(void 0,`Not verified: no pass covers ${baseReason}\
, as it is now.${why} ${adviceFor(target)}`)}function adviceFor(target){let review=`\`tribunal review${target.kind==="base"?` --base ${target.ref}`:target.kind==="staged"?" --staged":""}\``,tip="tip"in
target?target.tip?.replace(/^([\da-f]{8})[\da-f]{32,}$/,"$1"):void 0;return tip?`With ${tip} checked out and nothing uncommitted, run ${review}.`:`Run ${review}.`}async function unreadPaths(repo,{oddities}){
let paths=oddities.filter(({status})=>status==="unread").map(({path})=>path);if(paths.length===0)return paths;let[{loadConfig},{matchPatterns}]=await Promise.all([import("./load-HU27GGW6.mjs"),import("./selection-Y672WO3Y.mjs")]),
isIgnored=matchPatterns(loadConfig(repo).ignore);return paths.filter(path=>!isIgnored(path))}function findPasses(repo,endpoints,onDamage){let routes=new Map([[endpoints.tree,[]]]),refusal;for(let[reached,
later]of routes)for(let proof of proofsOf(repo,reached,onDamage)){if(!isClear(proof.verdict)){refusal??=proof;break}let runs=[proof.run,...later];if(reachesBase(repo,proof,reached,endpoints))return{runs};
routes.has(proof.baseTree)||routes.set(proof.baseTree,runs)}return{refusal}}function reachesBase(repo,proof,tree,{base,baseTree}){if(proof.baseTree===baseTree)return!0;if(!isAncestor(repo,proof.base,base))
return!1;let[seen,needed]=[proof.baseTree,baseTree].map(from=>tryGit(repo,["diff-tree","-r","-z","--name-only","--no-renames",from,tree]));if(seen===void 0||needed===void 0)return!1;let seenPaths=new Set(
records(seen));return records(needed).every(path=>seenPaths.has(path))}export{verify};
