import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{listIgnored,privateFilesIn,readPrivateFiles}from"./chunk-EZ3AJ4J3.mjs";import{createMasker}from"./chunk-QJOXJIFA.mjs";async function projectMasker(repo,ignored=listIgnored(repo)){let masker=createMasker(),paths=[...ignored.privateFiles,...privateFilesIn(repo,ignored.dirs)];for(let{path,text}of readPrivateFiles(repo,paths))
await masker.scan(text,path);return masker}export{projectMasker};
