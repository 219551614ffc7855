import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{findSecretFiles,holdsSecret,maskGateOutput,maskScriptOutputs,projectMasker,resumedMasker}from"./chunk-2JDIMK7R.mjs";import"./chunk-XJ53YV75.mjs";import"./chunk-LPJQ4PRV.mjs";import"./chunk-CSKQMMVV.mjs";
import"./chunk-ILF5MPS5.mjs";import"./chunk-34XZ2PLF.mjs";import"./chunk-5WNOIQXC.mjs";import"./chunk-NWGYFDEL.mjs";import"./chunk-CSTESHXX.mjs";export{findSecretFiles,holdsSecret,maskGateOutput,maskScriptOutputs,projectMasker,resumedMasker};
