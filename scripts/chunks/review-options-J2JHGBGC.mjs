import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{defaultHost,requestOf,scopeOf}from"./chunk-TZQ4BBZY.mjs";import"./chunk-2KJSDFC5.mjs";import"./chunk-HICXTVW4.mjs";import"./chunk-ZLWXHFS7.mjs";import"./chunk-ETDKF7UY.mjs";
import"./chunk-H2X4VYBY.mjs";import"./chunk-J2D4YSJ4.mjs";import"./chunk-UOQC7V2R.mjs";import"./chunk-SA2NGMNX.mjs";import"./chunk-UQOEYCS7.mjs";import"./chunk-DQUQHROI.mjs";
import"./chunk-O4G2YDFE.mjs";import"./chunk-DM2PPAXE.mjs";import"./chunk-UTIN7FOU.mjs";import"./chunk-AKVCINXG.mjs";import"./chunk-P74ARZIS.mjs";import"./chunk-2VBU4KPR.mjs";
import"./chunk-QUP5EO5V.mjs";import"./chunk-WGBFGCAW.mjs";export{defaultHost,requestOf,scopeOf};
