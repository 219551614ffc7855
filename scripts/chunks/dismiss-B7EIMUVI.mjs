import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{dismiss}from"./chunk-L5TELMW7.mjs";import"./chunk-Q3T3QWYH.mjs";import"./chunk-RY6LZW56.mjs";import"./chunk-EZ3AJ4J3.mjs";import"./chunk-QJOXJIFA.mjs";import"./chunk-HRJZPV5E.mjs";
import"./chunk-UIKJCKOG.mjs";import"./chunk-EAOG3OLI.mjs";import"./chunk-LR2AJIQW.mjs";import"./chunk-SGG3VHQM.mjs";import"./chunk-UTIN7FOU.mjs";import"./chunk-ZGHLWZBE.mjs";
import"./chunk-T7TXVLEP.mjs";import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";import"./chunk-XFXLQY3L.mjs";import"./chunk-SP44XY4W.mjs";import"./chunk-IYXKJYHY.mjs";
import"./chunk-7V35S2PJ.mjs";import"./chunk-RDA276LP.mjs";import"./chunk-VHUK5FIR.mjs";import"./chunk-ACM62VXO.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";export{dismiss};
