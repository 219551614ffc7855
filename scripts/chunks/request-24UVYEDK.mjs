import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{defaultHost,policyOf,requestOf,scopeOf}from"./chunk-SBIZ3XNM.mjs";import"./chunk-5E2DPCE4.mjs";import"./chunk-2TBOTLXW.mjs";import"./chunk-NNXZXSJV.mjs";import"./chunk-KLZAW3FQ.mjs";
import"./chunk-L2CGNNKV.mjs";import"./chunk-INLI2K35.mjs";export{defaultHost,policyOf,requestOf,scopeOf};
