import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{defaultHost,policyOf,requestOf,scopeOf}from"./chunk-SP6CYFZ6.mjs";import"./chunk-YWWNK7MH.mjs";import"./chunk-IP3BSSII.mjs";import"./chunk-Q2PLDVCA.mjs";import"./chunk-FGSKCUNI.mjs";
import"./chunk-LIMQOUGQ.mjs";import"./chunk-YUJW3JYF.mjs";export{defaultHost,policyOf,requestOf,scopeOf};
