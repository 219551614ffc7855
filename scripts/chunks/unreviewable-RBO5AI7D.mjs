import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{SUBMODULE_ADVICE,hasGeneratedHeader,isBinaryName,notText,oversized,skipped,skippedByName,tooManyFiles,unread}from"./chunk-UQOEYCS7.mjs";import"./chunk-UTIN7FOU.mjs";import"./chunk-QUP5EO5V.mjs";
import"./chunk-WGBFGCAW.mjs";export{SUBMODULE_ADVICE,hasGeneratedHeader,isBinaryName,notText,oversized,skipped,skippedByName,tooManyFiles,unread};
