import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{findSecretFiles,holdsSecret,maskGateOutput,maskScriptOutputs,projectMasker,resumedMasker}from"./chunk-COP3QTC6.mjs";import"./chunk-HMCBMGEY.mjs";import"./chunk-AYJNZBQZ.mjs";import"./chunk-5RELBZ3O.mjs";
import"./chunk-B3PZJJD7.mjs";import"./chunk-QNE3I4AD.mjs";import"./chunk-L2CGNNKV.mjs";import"./chunk-4BF4FYJU.mjs";import"./chunk-INLI2K35.mjs";export{findSecretFiles,holdsSecret,maskGateOutput,maskScriptOutputs,projectMasker,resumedMasker};
