import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{logBug}from"./chunk-ZENJTNFP.mjs";import"./chunk-QWKKXCT6.mjs";import"./chunk-SP44XY4W.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";export{logBug};
