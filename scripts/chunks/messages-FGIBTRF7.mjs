import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{WAIT_ORDER,dispatchOrder,loopEndNotice,relayOrder,reworkOrder}from"./chunk-IGHQQIDA.mjs";import"./chunk-P74ARZIS.mjs";import"./chunk-5T6ZLHN5.mjs";import"./chunk-X4JQT6SP.mjs";
import"./chunk-7V35S2PJ.mjs";import"./chunk-MMWVSS5U.mjs";import"./chunk-JOJ4VKYB.mjs";import"./chunk-ACM62VXO.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";export{WAIT_ORDER,dispatchOrder,loopEndNotice,relayOrder,reworkOrder};
