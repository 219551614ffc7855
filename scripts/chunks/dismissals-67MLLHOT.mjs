import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{addDismissal,listDismissals,removeDismissal}from"./chunk-HRJZPV5E.mjs";import"./chunk-EAOG3OLI.mjs";import"./chunk-UTIN7FOU.mjs";import"./chunk-ZGHLWZBE.mjs";import"./chunk-T7TXVLEP.mjs";
import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";import"./chunk-XFXLQY3L.mjs";import"./chunk-SP44XY4W.mjs";import"./chunk-RDA276LP.mjs";import"./chunk-VHUK5FIR.mjs";
import"./chunk-ACM62VXO.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";export{addDismissal,listDismissals,removeDismissal};
