import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{foldersOf,init_selection,matchPaths,matchPatterns,resolvePaths}from"./chunk-LGIHSOV7.mjs";import"./chunk-EB65ZIDF.mjs";import"./chunk-CSTESHXX.mjs";init_selection();export{foldersOf,matchPaths,matchPatterns,resolvePaths};
