import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{verify}from"./chunk-JF6RHIOZ.mjs";import"./chunk-OM3D3N66.mjs";import"./chunk-ETDKF7UY.mjs";import"./chunk-H2X4VYBY.mjs";import"./chunk-J2D4YSJ4.mjs";import"./chunk-SA2NGMNX.mjs";
import"./chunk-UQOEYCS7.mjs";import"./chunk-UTIN7FOU.mjs";import"./chunk-AKVCINXG.mjs";import"./chunk-6OFBW7RF.mjs";import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";
import"./chunk-QUP5EO5V.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";export{verify};
