import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{addToBacklog,clearBacklog,listBacklog}from"./chunk-PVIRNDFP.mjs";import"./chunk-ZGHLWZBE.mjs";import"./chunk-T7TXVLEP.mjs";import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";
import"./chunk-SP44XY4W.mjs";import"./chunk-VHUK5FIR.mjs";import"./chunk-ACM62VXO.mjs";import"./chunk-WGBFGCAW.mjs";export{addToBacklog,clearBacklog,listBacklog};
