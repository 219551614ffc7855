import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{findSandbox,runScripts}from"./chunk-5TL3R5VV.mjs";import"./chunk-CSWUEM2P.mjs";import"./chunk-MXTCWNH4.mjs";import"./chunk-MK5KMT45.mjs";import"./chunk-I2AXNDBF.mjs";import"./chunk-XJ53YV75.mjs";
import"./chunk-ILF5MPS5.mjs";import"./chunk-CSTESHXX.mjs";export{findSandbox,runScripts};
