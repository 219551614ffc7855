import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{NOT_UTF8,init_reviewable,isReviewable,previewFiles,readTexts}from"./chunk-V6LMWSJC.mjs";import"./chunk-R4LGHJXY.mjs";import"./chunk-HYGKE6JW.mjs";import"./chunk-ZXZVRZXJ.mjs";
import"./chunk-UQERIQOQ.mjs";import"./chunk-4RRJRLI4.mjs";import"./chunk-22YMJIPO.mjs";import"./chunk-WIIVSZOI.mjs";init_reviewable();export{NOT_UTF8,isReviewable,previewFiles,readTexts};
