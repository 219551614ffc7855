import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{findProgram}from"./chunk-2KJSDFC5.mjs";import{resolvePaths}from"./chunk-FMLKH55I.mjs";import{targetOf}from"./chunk-3EBHXJEY.mjs";import{HOSTS,HOST_NAMES}from"./chunk-P3J5YSXM.mjs";
import{requireUserFile}from"./chunk-PEMOKYHY.mjs";import{UsageError}from"./chunk-SP44XY4W.mjs";import{resolve}from"node:path";function requestOf(repo,cwd,paths,options){let{trust="tree",fresh=!1,runGates=!1}=options;if(trust!=="tree"&&trust!=="base")throw new UsageError(`--trust is \`tree\` or \`base\`, not "${trust}".`);return{
target:targetOf(options),paths:resolvePaths(repo,cwd,paths),scope:scopeOf(cwd,options),host:options.host??defaultHost(),fresh,trust,runGates,startedBy:"user"}}function scopeOf(cwd,{scope,scopeFile}){if(scopeFile===
void 0)return scope?.trim()||void 0;if(scope!==void 0)throw new UsageError("The scope is given twice, as text and with --scope-file. Give one of them.");return requireUserFile(scopeFile==="-"?scopeFile:
resolve(cwd,scopeFile),2e5).replaceAll(`\r
`,`
`).trim()||void 0}function defaultHost(){return HOST_NAMES.find(name=>findProgram(HOSTS[name].program))??"claude"}export{requestOf,scopeOf,defaultHost};
