import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{BUILT_IN_SEATS,loadConfig,loadConfigFromTree}from"./chunk-26V3BWLF.mjs";import"./chunk-DKJNBXZN.mjs";import"./chunk-QBIOWY5R.mjs";import"./chunk-3LZXD4BM.mjs";import"./chunk-UOQC7V2R.mjs";
import"./chunk-DM2PPAXE.mjs";import"./chunk-UTIN7FOU.mjs";import"./chunk-AKVCINXG.mjs";import"./chunk-QUP5EO5V.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";export{BUILT_IN_SEATS,loadConfig,loadConfigFromTree};
