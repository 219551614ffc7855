import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{backlog,formatBacklog}from"./chunk-OLV26GBZ.mjs";import"./chunk-Q3T3QWYH.mjs";import"./chunk-PVIRNDFP.mjs";import"./chunk-ZGHLWZBE.mjs";import"./chunk-T7TXVLEP.mjs";import"./chunk-QWKKXCT6.mjs";
import"./chunk-2VBU4KPR.mjs";import"./chunk-SP44XY4W.mjs";import"./chunk-IYXKJYHY.mjs";import"./chunk-7V35S2PJ.mjs";import"./chunk-UYNVTLBZ.mjs";import"./chunk-RDA276LP.mjs";
import"./chunk-VHUK5FIR.mjs";import"./chunk-ACM62VXO.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";export{backlog,formatBacklog};
