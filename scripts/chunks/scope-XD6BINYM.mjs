import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{formatScope,noteScope}from"./chunk-QYQJVSV6.mjs";import"./chunk-QJOXJIFA.mjs";import"./chunk-QICF5J4G.mjs";import"./chunk-JJCRMNFH.mjs";import"./chunk-6OFBW7RF.mjs";import"./chunk-QWKKXCT6.mjs";
import"./chunk-2VBU4KPR.mjs";import"./chunk-QUP5EO5V.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";export{formatScope,noteScope};
