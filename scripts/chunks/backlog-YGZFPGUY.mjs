import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{backlog,formatBacklog}from"./chunk-BG44VSUJ.mjs";import"./chunk-CBC42QP5.mjs";import"./chunk-5Y2WZRDI.mjs";import"./chunk-JJCRMNFH.mjs";import"./chunk-6OFBW7RF.mjs";import"./chunk-QWKKXCT6.mjs";
import"./chunk-2VBU4KPR.mjs";import"./chunk-QUP5EO5V.mjs";import"./chunk-5T6ZLHN5.mjs";import"./chunk-X4JQT6SP.mjs";import"./chunk-7V35S2PJ.mjs";import"./chunk-MMWVSS5U.mjs";
import"./chunk-JOJ4VKYB.mjs";import"./chunk-ACM62VXO.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";export{backlog,formatBacklog};
