import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{followTask,look,measureTask,pinned,seeWorkingTree,settingsIfRight}from"./chunk-E3G4EDNH.mjs";import"./chunk-EH33676O.mjs";import"./chunk-7KJ4J3TX.mjs";import"./chunk-32YZIXHL.mjs";
import"./chunk-QNE3I4AD.mjs";import"./chunk-L2CGNNKV.mjs";import"./chunk-OSXK5L6Y.mjs";import"./chunk-LVTJDVS7.mjs";import"./chunk-LC7Q6AWN.mjs";import"./chunk-APRHZVNT.mjs";
import"./chunk-O2RKNWIF.mjs";import"./chunk-INLI2K35.mjs";export{followTask,look,measureTask,pinned,seeWorkingTree,settingsIfRight};
