import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{followTask,look,measureTask,pinned,seeWorkingTree,settingsIfRight}from"./chunk-BDLI2SAJ.mjs";import"./chunk-OE5574MI.mjs";import"./chunk-MTDUHZXL.mjs";import"./chunk-GDS4VZZ2.mjs";
import"./chunk-K5LIJ3WH.mjs";import"./chunk-LIMQOUGQ.mjs";import"./chunk-6R3HEQFL.mjs";import"./chunk-REIGWOPP.mjs";import"./chunk-KWLMPO6N.mjs";import"./chunk-WHBP3KRB.mjs";
import"./chunk-ULQCHJ4U.mjs";import"./chunk-YUJW3JYF.mjs";export{followTask,look,measureTask,pinned,seeWorkingTree,settingsIfRight};
