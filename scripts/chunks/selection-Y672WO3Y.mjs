import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{matchMarkedGenerated,matchPaths,matchPatterns,resolvePaths}from"./chunk-FMLKH55I.mjs";import"./chunk-ZLWXHFS7.mjs";import"./chunk-EAOG3OLI.mjs";import"./chunk-UTIN7FOU.mjs";
import"./chunk-XFXLQY3L.mjs";import"./chunk-SP44XY4W.mjs";import"./chunk-WGBFGCAW.mjs";export{matchMarkedGenerated,matchPaths,matchPatterns,resolvePaths};
