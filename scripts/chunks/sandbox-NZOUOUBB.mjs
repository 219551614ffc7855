import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{findSandbox,runScripts}from"./chunk-K33PCCUI.mjs";import"./chunk-KERY7OPP.mjs";import"./chunk-PFWRUCQU.mjs";import"./chunk-PRSLLCXU.mjs";import"./chunk-5E2DPCE4.mjs";import"./chunk-HMCBMGEY.mjs";
import"./chunk-B3PZJJD7.mjs";import"./chunk-INLI2K35.mjs";export{findSandbox,runScripts};
