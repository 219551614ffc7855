import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{init_objects,listTree,readTexts}from"./chunk-34XZ2PLF.mjs";import{__esm,editsOf,gitLines,init_common,init_errors,init_file_kinds,init_git,init_merging,init_trees,isAncestor,isDocumentation,
listChangedFiles,overlay,pathsOf,replay,unlessUsageError}from"./chunk-CSTESHXX.mjs";function codeOfRepo(repo){let changed=askedOnce((from,to)=>listChangedFiles(repo,from,to,{renames:!0})),isAbove=askedOnce((older,commit)=>isAncestor(repo,older,commit)),ownCommits=askedOnce((base,head)=>gitLines(
repo,["rev-list","--first-parent",`${base}..${head}`])),replayed=askedOnce((base,head,onto)=>replay(repo,{base,head},onto)),codeFiles=(from,to)=>listChangedFiles(repo,from,to).filter(({path,newMode="1\
00644"})=>newMode!=="100644"||!isDocumentation(path)),names=askedOnce((from,to)=>JSON.stringify(codeFiles(from,to).map(file=>[file.path,file.oldMode,file.newMode]))),edits=askedOnce((from,to)=>editsOf(
repo,["-U3",from,overlay(repo,from,codeFiles(from,to))]));return{changed,texts:files=>readTexts(repo,files),paths:tree=>pathsOf(listTree(repo,tree)),isAncestor:(older,commit)=>isAbove(older,commit)??!1,
ownCommits:(base,head)=>ownCommits(base,head)??[],replay:({baseTree,tree},onto)=>replayed(baseTree,tree,onto),isSamePatch:(one,other)=>[names,edits].every(partOf=>{let part=partOf(one.baseTree,one.tree);
return part!==void 0&&part===partOf(other.baseTree,other.tree)})}}function askedOnce(ask){let answers=new Map;return(...ids)=>{let answer=answers.has(ids.join())?answers.get(ids.join()):unlessUsageError(
()=>ask(...ids));return answers.set(ids.join(),answer),answer}}var init_code=__esm({"src/change/code.ts"(){"use strict";init_common();init_errors();init_file_kinds();init_git();init_merging();init_objects();
init_trees()}});export{codeOfRepo,init_code};
