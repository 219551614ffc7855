import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{createMasker,maskPrinted}from"./chunk-PJ256QZA.mjs";import"./chunk-WQRL3JFZ.mjs";import"./chunk-TPLOHADU.mjs";import"./chunk-PBIFG33L.mjs";import"./chunk-WIIVSZOI.mjs";export{createMasker,maskPrinted};
