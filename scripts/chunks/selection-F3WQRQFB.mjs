import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{matchMarkedGenerated,matchPaths,matchPatterns,resolvePaths}from"./chunk-HICXTVW4.mjs";import"./chunk-ZLWXHFS7.mjs";import"./chunk-UOQC7V2R.mjs";import"./chunk-UTIN7FOU.mjs";
import"./chunk-AKVCINXG.mjs";import"./chunk-QUP5EO5V.mjs";import"./chunk-WGBFGCAW.mjs";export{matchMarkedGenerated,matchPaths,matchPatterns,resolvePaths};
