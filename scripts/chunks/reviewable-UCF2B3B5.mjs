import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{NOT_UTF8,init_reviewable,isReviewable,previewFiles,readTexts}from"./chunk-5NDAWKQZ.mjs";import"./chunk-HAIEZODA.mjs";import"./chunk-MXGK6OXZ.mjs";import"./chunk-LGIHSOV7.mjs";
import"./chunk-EB65ZIDF.mjs";import"./chunk-34XZ2PLF.mjs";import"./chunk-5WNOIQXC.mjs";import"./chunk-CSTESHXX.mjs";init_reviewable();export{NOT_UTF8,isReviewable,previewFiles,readTexts};
