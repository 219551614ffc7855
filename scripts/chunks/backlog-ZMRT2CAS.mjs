import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{addToBacklog,clearBacklog,listBacklog}from"./chunk-5Y2WZRDI.mjs";import"./chunk-JJCRMNFH.mjs";import"./chunk-6OFBW7RF.mjs";import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";
import"./chunk-QUP5EO5V.mjs";import"./chunk-JOJ4VKYB.mjs";import"./chunk-ACM62VXO.mjs";import"./chunk-WGBFGCAW.mjs";export{addToBacklog,clearBacklog,listBacklog};
