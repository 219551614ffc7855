import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{backlogIds,findFinding,fixMadeAgain,init_story,isSameId,storyOf}from"./chunk-PDUJOVTW.mjs";import"./chunk-YCVLIC5M.mjs";import"./chunk-7CVCMC6E.mjs";import"./chunk-ZQVBX4KA.mjs";
import"./chunk-R3YX4ESE.mjs";import"./chunk-MFJXWOWC.mjs";import"./chunk-TY57RKRE.mjs";import"./chunk-RKC6JXS3.mjs";import"./chunk-ILF5MPS5.mjs";import"./chunk-5NDAWKQZ.mjs";
import"./chunk-HAIEZODA.mjs";import"./chunk-MXGK6OXZ.mjs";import"./chunk-LGIHSOV7.mjs";import"./chunk-EB65ZIDF.mjs";import"./chunk-SK7GEHBU.mjs";import"./chunk-6QODB44M.mjs";
import"./chunk-34XZ2PLF.mjs";import"./chunk-4QTCE3GL.mjs";import"./chunk-5WNOIQXC.mjs";import"./chunk-DI6G7MQ7.mjs";import"./chunk-YNLTJEN7.mjs";import"./chunk-NWGYFDEL.mjs";
import"./chunk-CSTESHXX.mjs";init_story();export{backlogIds,findFinding,fixMadeAgain,isSameId,storyOf};
