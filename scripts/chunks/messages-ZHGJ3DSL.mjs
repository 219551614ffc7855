import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{blockerLine,fixOrder,tell}from"./chunk-VXLGJHKX.mjs";import"./chunk-K2UGSJWP.mjs";import"./chunk-D4X5CNGH.mjs";import"./chunk-7KQ6LLGZ.mjs";import"./chunk-MCOERTXD.mjs";
import"./chunk-32NUDFHD.mjs";import"./chunk-NJYR276O.mjs";import"./chunk-A2NZZCCR.mjs";import"./chunk-PZRZGEHW.mjs";import"./chunk-AVBYYOTI.mjs";import"./chunk-GW3Q4LAW.mjs";
import"./chunk-TPLOHADU.mjs";import"./chunk-V6LMWSJC.mjs";import"./chunk-R4LGHJXY.mjs";import"./chunk-HYGKE6JW.mjs";import"./chunk-ZXZVRZXJ.mjs";import"./chunk-UQERIQOQ.mjs";
import"./chunk-QGPXSID6.mjs";import"./chunk-2YNI6TDW.mjs";import"./chunk-4RRJRLI4.mjs";import"./chunk-ITDDSRCH.mjs";import"./chunk-22YMJIPO.mjs";import"./chunk-YZRFBSQO.mjs";
import"./chunk-4XDDTZDB.mjs";import"./chunk-XQFGBFIF.mjs";import"./chunk-HOG5GYDS.mjs";import"./chunk-7ROPK4GT.mjs";import"./chunk-RPYNGDXS.mjs";import"./chunk-3UDBCYJ3.mjs";
import"./chunk-JXWCPF7A.mjs";import"./chunk-JOQ3LYEX.mjs";import"./chunk-BZENOWWR.mjs";import"./chunk-63CP24KC.mjs";import"./chunk-PBIFG33L.mjs";import"./chunk-WIIVSZOI.mjs";export{blockerLine,fixOrder,tell};
