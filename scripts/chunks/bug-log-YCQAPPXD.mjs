import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{logBug}from"./chunk-SXEAERGF.mjs";import"./chunk-QWKKXCT6.mjs";import"./chunk-QUP5EO5V.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";export{logBug};
