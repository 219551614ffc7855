import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{askAbout,askAboutRange,init_standing,openInTask}from"./chunk-YCVLIC5M.mjs";import"./chunk-7CVCMC6E.mjs";import"./chunk-ZQVBX4KA.mjs";import"./chunk-R3YX4ESE.mjs";import"./chunk-MFJXWOWC.mjs";
import"./chunk-TY57RKRE.mjs";import"./chunk-RKC6JXS3.mjs";import"./chunk-ILF5MPS5.mjs";import"./chunk-5NDAWKQZ.mjs";import"./chunk-HAIEZODA.mjs";import"./chunk-MXGK6OXZ.mjs";
import"./chunk-LGIHSOV7.mjs";import"./chunk-EB65ZIDF.mjs";import"./chunk-SK7GEHBU.mjs";import"./chunk-6QODB44M.mjs";import"./chunk-34XZ2PLF.mjs";import"./chunk-4QTCE3GL.mjs";
import"./chunk-5WNOIQXC.mjs";import"./chunk-CSTESHXX.mjs";init_standing();export{askAbout,askAboutRange,openInTask};
