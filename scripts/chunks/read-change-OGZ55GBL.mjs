import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{changeOf,readChange,readingWarnings,rulesOf}from"./chunk-DSAGVQD6.mjs";import"./chunk-HMVE4ZHN.mjs";import"./chunk-5ONA6ZYU.mjs";import"./chunk-GW4XTHRS.mjs";import"./chunk-2JDIZP7H.mjs";
import"./chunk-N7UNAT7D.mjs";import"./chunk-URQ2KIFK.mjs";import"./chunk-F4DOHT2N.mjs";import"./chunk-YOGZEDPN.mjs";import"./chunk-V7CRQSJW.mjs";import"./chunk-LX6N6GAY.mjs";
import"./chunk-PXS43ZK4.mjs";import"./chunk-S66FTIJS.mjs";import"./chunk-EUMLS7R7.mjs";import"./chunk-YHJUPMXS.mjs";import"./chunk-7ZYUUG6F.mjs";import"./chunk-C4A7KJDE.mjs";
import"./chunk-PJ256QZA.mjs";import"./chunk-WQRL3JFZ.mjs";import"./chunk-PZRZGEHW.mjs";import"./chunk-AVBYYOTI.mjs";import"./chunk-GW3Q4LAW.mjs";import"./chunk-TPLOHADU.mjs";
import"./chunk-V6LMWSJC.mjs";import"./chunk-R4LGHJXY.mjs";import"./chunk-HYGKE6JW.mjs";import"./chunk-ZXZVRZXJ.mjs";import"./chunk-UQERIQOQ.mjs";import"./chunk-QGPXSID6.mjs";
import"./chunk-2YNI6TDW.mjs";import"./chunk-4RRJRLI4.mjs";import"./chunk-ITDDSRCH.mjs";import"./chunk-22YMJIPO.mjs";import"./chunk-46KRRJVH.mjs";import"./chunk-HOG5GYDS.mjs";
import"./chunk-7ROPK4GT.mjs";import"./chunk-RPYNGDXS.mjs";import"./chunk-3UDBCYJ3.mjs";import"./chunk-PBIFG33L.mjs";import"./chunk-WIIVSZOI.mjs";export{changeOf,readChange,readingWarnings,rulesOf};
