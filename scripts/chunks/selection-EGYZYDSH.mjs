import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{foldersOf,init_selection,matchPaths,matchPatterns,resolvePaths}from"./chunk-ZXZVRZXJ.mjs";import"./chunk-UQERIQOQ.mjs";import"./chunk-WIIVSZOI.mjs";init_selection();export{foldersOf,matchPaths,matchPatterns,resolvePaths};
