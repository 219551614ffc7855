import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{foldersOf,init_selection,matchPaths,matchPatterns,resolvePaths}from"./chunk-IP3BSSII.mjs";import"./chunk-Q2PLDVCA.mjs";import"./chunk-YUJW3JYF.mjs";init_selection();export{foldersOf,matchPaths,matchPatterns,resolvePaths};
