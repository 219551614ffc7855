import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{NOT_UTF8,init_reviewable,isReviewable,previewFiles,readTexts}from"./chunk-JRG6JZHI.mjs";import"./chunk-5PPDUWY3.mjs";import"./chunk-HWXNKNPK.mjs";import"./chunk-2TBOTLXW.mjs";
import"./chunk-NNXZXSJV.mjs";import"./chunk-QNE3I4AD.mjs";import"./chunk-L2CGNNKV.mjs";import"./chunk-INLI2K35.mjs";init_reviewable();export{NOT_UTF8,isReviewable,previewFiles,readTexts};
