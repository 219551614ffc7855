import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{findSecretFiles,holdsSecret,maskGateOutput,maskScriptOutputs,projectMasker,resumedMasker}from"./chunk-LGQ54RWV.mjs";import"./chunk-PRCZJDUH.mjs";import"./chunk-5O3KKUSI.mjs";import"./chunk-IXTZJFWX.mjs";
import"./chunk-4AVNF6GT.mjs";import"./chunk-K5LIJ3WH.mjs";import"./chunk-LIMQOUGQ.mjs";import"./chunk-JHASWBYH.mjs";import"./chunk-YUJW3JYF.mjs";export{findSecretFiles,holdsSecret,maskGateOutput,maskScriptOutputs,projectMasker,resumedMasker};
