import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{followTask,look,measureTask,pinned,seeWorkingTree,settingsIfRight}from"./chunk-JLHNAKHQ.mjs";import"./chunk-5MGQGRWU.mjs";import"./chunk-IW3AAM7H.mjs";import"./chunk-Y2Y5SAXR.mjs";
import"./chunk-4RRJRLI4.mjs";import"./chunk-22YMJIPO.mjs";import"./chunk-YZRFBSQO.mjs";import"./chunk-4XDDTZDB.mjs";import"./chunk-46KRRJVH.mjs";import"./chunk-7ROPK4GT.mjs";
import"./chunk-JOQ3LYEX.mjs";import"./chunk-WIIVSZOI.mjs";export{followTask,look,measureTask,pinned,seeWorkingTree,settingsIfRight};
