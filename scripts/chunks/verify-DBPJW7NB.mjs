import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{checkBeyondLedger,verify}from"./chunk-OA2RDK52.mjs";import"./chunk-D4X5CNGH.mjs";import"./chunk-32NUDFHD.mjs";import"./chunk-NJYR276O.mjs";import"./chunk-A2NZZCCR.mjs";
import"./chunk-PZRZGEHW.mjs";import"./chunk-AVBYYOTI.mjs";import"./chunk-GW3Q4LAW.mjs";import"./chunk-TPLOHADU.mjs";import"./chunk-V6LMWSJC.mjs";import"./chunk-R4LGHJXY.mjs";
import"./chunk-HYGKE6JW.mjs";import"./chunk-ZXZVRZXJ.mjs";import"./chunk-UQERIQOQ.mjs";import"./chunk-QGPXSID6.mjs";import"./chunk-2YNI6TDW.mjs";import"./chunk-4RRJRLI4.mjs";
import"./chunk-ITDDSRCH.mjs";import"./chunk-22YMJIPO.mjs";import"./chunk-WIIVSZOI.mjs";export{checkBeyondLedger,verify};
