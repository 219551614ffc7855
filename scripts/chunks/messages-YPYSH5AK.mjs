import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{WAIT_ORDER,dispatchOrder,loopEndNotice,relayOrder,reworkOrder}from"./chunk-QEC54O2E.mjs";import"./chunk-P74ARZIS.mjs";import"./chunk-BDPWYNMV.mjs";import"./chunk-M6DAQDGJ.mjs";
import"./chunk-IYXKJYHY.mjs";import"./chunk-7V35S2PJ.mjs";import"./chunk-UYNVTLBZ.mjs";import"./chunk-BIISKV35.mjs";import"./chunk-RDA276LP.mjs";import"./chunk-VHUK5FIR.mjs";
import"./chunk-ACM62VXO.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";export{WAIT_ORDER,dispatchOrder,loopEndNotice,relayOrder,reworkOrder};
