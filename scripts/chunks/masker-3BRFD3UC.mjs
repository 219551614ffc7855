import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{createMasker,maskPrinted}from"./chunk-LPJQ4PRV.mjs";import"./chunk-CSKQMMVV.mjs";import"./chunk-ILF5MPS5.mjs";import"./chunk-NWGYFDEL.mjs";import"./chunk-CSTESHXX.mjs";export{createMasker,maskPrinted};
