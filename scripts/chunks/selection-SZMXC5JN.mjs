import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{foldersOf,init_selection,matchPaths,matchPatterns,resolvePaths}from"./chunk-2TBOTLXW.mjs";import"./chunk-NNXZXSJV.mjs";import"./chunk-INLI2K35.mjs";init_selection();export{foldersOf,matchPaths,matchPatterns,resolvePaths};
