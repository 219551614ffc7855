import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{UsageError,codeOf}from"./chunk-SP44XY4W.mjs";import{spawnSync}from"node:child_process";import{resolve}from"node:path";var FIXED_SETTINGS=["core.fsmonitor=false","core.hooksPath=/dev/null","core.splitIndex=false","core.safecrlf=false","core.trustctime=true","core.checkStat=default","core.ignoreStat=false","diff.orderF\
ile=/dev/null","diff.suppressBlankEmpty=false","log.showSignature=false","status.showUntrackedFiles=normal"],OUTPUT_VARIABLES=/^GIT_(DIFF_OPTS|EXTERNAL_DIFF|\w+_PATHSPECS|TRACE\w*|NAMESPACE|ATTR_SOURCE|REDIRECT_\w+)$/,
MAX_OUTPUT_BYTES=128*1024*1024,environment={...Object.fromEntries(Object.entries(process.env).filter(([name])=>!OUTPUT_VARIABLES.test(name))),LC_ALL:"C",GIT_OPTIONAL_LOCKS:"0",GIT_LITERAL_PATHSPECS:"1",
GIT_NO_REPLACE_OBJECTS:"1",GIT_TERMINAL_PROMPT:"0",GIT_LFS_SKIP_SMUDGE:"1"};function spawnGit(cwd,args,variables,{input,settings=[]}){let flags=[...FIXED_SETTINGS,...settings].flatMap(setting=>["-c",setting]),
env={...environment,...variables},result=spawnSync("git",[...flags,...args],{cwd,env,input,maxBuffer:MAX_OUTPUT_BYTES,windowsHide:!0});if(codeOf(result.error)==="ENOENT")throw new UsageError(`Could no\
t start git in ${cwd}. Check that the folder exists and that git is on PATH.`);if(result.signal==="SIGINT")throw new DOMException("Interrupted","AbortError");return result}function openRepo(cwd){let repo=locateRepo(
cwd);if(!process.env.GIT_DIR||process.env.GIT_WORK_TREE)return repo;let found=spawnGit(cwd,["rev-parse","--show-toplevel","--absolute-git-dir"],{GIT_DIR:void 0},{}),[root="",gitDir]=found.stdout.toString().
split(`
`);return gitDir&&resolve(gitDir)===repo.gitDir?{...repo,root:resolve(root)}:repo}function locateRepo(cwd){let query=["rev-parse","--show-toplevel","--absolute-git-dir","--git-common-dir","--git-path",
"index"],{status,stdout,stderr}=spawnGit(cwd,query,{},{}),[root,gitDir,commonDir,index]=stdout.toString().split(`
`);if(status===0&&root&&gitDir&&commonDir&&index)return{root:resolve(root),gitDir:resolve(gitDir),commonDir:resolve(cwd,commonDir),index:resolve(cwd,index)};throw new UsageError(/not a git repository/.
test(stderr.toString())?`${cwd} is not in a git repository. Run Tribunal inside one, or start one with \`git init\`.`:`Git cannot use ${cwd} as a working tree: ${stderr.toString().trim()}
Run Tribunal in a checkout where \`git status\` works.`)}function inRepo(repo,args,options){let variables={GIT_DIR:repo.gitDir,GIT_WORK_TREE:repo.root,GIT_INDEX_FILE:options.index??repo.index};return spawnGit(
repo.root,args,variables,options)}function gitBytes(repo,args,options={}){let{status,stdout,stderr,error}=inRepo(repo,args,options);if(status===0)return options.onWarnings?.(stderr.toString()),stdout;
let said=stderr.toString().trim(),cause=said.split(/\n+/).slice(0,3).join(" ").replace(/\.$/,"")||error?.message,advice=said.includes("promisor remote")?"This partial clone must fetch the files that i\
t lacks: check that `git fetch` works.":"Mend that and try again.";throw new UsageError(`git ${args[0]} failed: ${cause}. ${advice}`)}function git(repo,args,options){return gitBytes(repo,args,options).
toString().replace(/\n$/,"")}function tryGit(repo,args){let{status,stdout}=inRepo(repo,args,{});return status===0?stdout.toString().trim():void 0}function records(output){return output.split("\0").slice(
0,-1)}function resolveCommit(repo,revision){let id=revision==="HEAD"?revision:tryGit(repo,["rev-parse","--verify","-q","--end-of-options",revision]);return id&&!id.startsWith("^")?tryGit(repo,["rev-pa\
rse","--verify","-q",`${id}^{commit}`]):void 0}function treeOf(repo,commit){return commit?git(repo,["rev-parse",`${commit}^{tree}`]):git(repo,["mktree"],{input:""})}function isAncestor(repo,ancestor,commit){
return tryGit(repo,["merge-base","--is-ancestor",ancestor,commit])!==void 0}function hasObject(repo,id){return tryGit(repo,["cat-file","-e",id])!==void 0}function isShallow(repo){return git(repo,["rev\
-parse","--is-shallow-repository"])==="true"}export{openRepo,gitBytes,git,tryGit,records,resolveCommit,treeOf,isAncestor,hasObject,isShallow};
