import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{projectMasker}from"./chunk-RY6LZW56.mjs";import"./chunk-EZ3AJ4J3.mjs";import"./chunk-QJOXJIFA.mjs";import"./chunk-UIKJCKOG.mjs";import"./chunk-LR2AJIQW.mjs";import"./chunk-UTIN7FOU.mjs";
import"./chunk-XFXLQY3L.mjs";import"./chunk-SP44XY4W.mjs";import"./chunk-WGBFGCAW.mjs";export{projectMasker};
