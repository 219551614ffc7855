import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{createMasker,maskPrinted}from"./chunk-5O3KKUSI.mjs";import"./chunk-IXTZJFWX.mjs";import"./chunk-4AVNF6GT.mjs";import"./chunk-JHASWBYH.mjs";import"./chunk-YUJW3JYF.mjs";export{createMasker,maskPrinted};
