import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{findSandbox,runScripts}from"./chunk-KF4ST2XO.mjs";import"./chunk-S34X52JA.mjs";import"./chunk-LX6N6GAY.mjs";import"./chunk-PXS43ZK4.mjs";import"./chunk-YHJUPMXS.mjs";import"./chunk-C4A7KJDE.mjs";
import"./chunk-TPLOHADU.mjs";import"./chunk-WIIVSZOI.mjs";export{findSandbox,runScripts};
