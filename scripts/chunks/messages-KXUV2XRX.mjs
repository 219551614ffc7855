import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{WAIT_ORDER,dispatchOrder,loopEndNotice,relayOrder,reworkOrder}from"./chunk-Y55246RE.mjs";import"./chunk-P74ARZIS.mjs";import"./chunk-6OGN7YPO.mjs";import"./chunk-EBP4FESA.mjs";
import"./chunk-IYXKJYHY.mjs";import"./chunk-7V35S2PJ.mjs";import"./chunk-UEHQ6UBS.mjs";import"./chunk-T4JNNUSK.mjs";import"./chunk-JEHKOIF7.mjs";import"./chunk-ACM62VXO.mjs";
import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";export{WAIT_ORDER,dispatchOrder,loopEndNotice,relayOrder,reworkOrder};
