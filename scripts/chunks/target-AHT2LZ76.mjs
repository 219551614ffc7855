import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{resolveTarget,targetOf}from"./chunk-ETDKF7UY.mjs";import"./chunk-H2X4VYBY.mjs";import"./chunk-J2D4YSJ4.mjs";import"./chunk-SA2NGMNX.mjs";import"./chunk-UQOEYCS7.mjs";import"./chunk-UTIN7FOU.mjs";
import"./chunk-AKVCINXG.mjs";import"./chunk-2VBU4KPR.mjs";import"./chunk-QUP5EO5V.mjs";import"./chunk-WGBFGCAW.mjs";export{resolveTarget,targetOf};
