import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{followTask,look,measureTask,pinned,seeWorkingTree,settingsIfRight}from"./chunk-BQFAICIS.mjs";import"./chunk-F2JKKPJS.mjs";import"./chunk-4RP7A63Z.mjs";import"./chunk-6JCO7NNB.mjs";
import"./chunk-34XZ2PLF.mjs";import"./chunk-5WNOIQXC.mjs";import"./chunk-STUC2XZC.mjs";import"./chunk-Z6BIRLWK.mjs";import"./chunk-YVHLB2XH.mjs";import"./chunk-MSURYDEP.mjs";
import"./chunk-2ENJVG6K.mjs";import"./chunk-SEPKNWGX.mjs";import"./chunk-CSTESHXX.mjs";export{followTask,look,measureTask,pinned,seeWorkingTree,settingsIfRight};
