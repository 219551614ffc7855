import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{planGates}from"./chunk-QCVZN77A.mjs";import{matchPatterns}from"./chunk-FMLKH55I.mjs";import{git,records}from"./chunk-XFXLQY3L.mjs";function projectGates(repo,{gates,ignore}){let isIgnored=matchPatterns(ignore),paths=records(git(repo,["ls-files","-z","--cached","--others","--exclude-standard"]));return planGates(repo.root,paths.filter(
path=>!isIgnored(path)),gates)}export{projectGates};
