import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{findSecretFiles,holdsSecret,maskGateOutput,maskScriptOutputs,projectMasker,resumedMasker}from"./chunk-7ZYUUG6F.mjs";import"./chunk-C4A7KJDE.mjs";import"./chunk-PJ256QZA.mjs";import"./chunk-WQRL3JFZ.mjs";
import"./chunk-TPLOHADU.mjs";import"./chunk-4RRJRLI4.mjs";import"./chunk-22YMJIPO.mjs";import"./chunk-PBIFG33L.mjs";import"./chunk-WIIVSZOI.mjs";export{findSecretFiles,holdsSecret,maskGateOutput,maskScriptOutputs,projectMasker,resumedMasker};
