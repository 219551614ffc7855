import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{findSandbox,runScripts}from"./chunk-4T3PSKRH.mjs";import"./chunk-IJ3VPW3V.mjs";import"./chunk-O47ERQ37.mjs";import"./chunk-UMXJ4KF5.mjs";import"./chunk-YWWNK7MH.mjs";import"./chunk-PRCZJDUH.mjs";
import"./chunk-4AVNF6GT.mjs";import"./chunk-YUJW3JYF.mjs";export{findSandbox,runScripts};
