import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{loadConfig,loadConfigFromTree}from"./chunk-5VXCB6MF.mjs";import"./chunk-DKJNBXZN.mjs";import"./chunk-QBIOWY5R.mjs";import"./chunk-3LZXD4BM.mjs";import"./chunk-EAOG3OLI.mjs";
import"./chunk-PEMOKYHY.mjs";import"./chunk-UTIN7FOU.mjs";import"./chunk-XFXLQY3L.mjs";import"./chunk-SP44XY4W.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";export{loadConfig,loadConfigFromTree};
