import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{NOT_UTF8,init_reviewable,isReviewable,previewFiles,readTexts}from"./chunk-A62D6ZST.mjs";import"./chunk-CX34ILDF.mjs";import"./chunk-6HKR2KLI.mjs";import"./chunk-IP3BSSII.mjs";
import"./chunk-Q2PLDVCA.mjs";import"./chunk-K5LIJ3WH.mjs";import"./chunk-LIMQOUGQ.mjs";import"./chunk-YUJW3JYF.mjs";init_reviewable();export{NOT_UTF8,isReviewable,previewFiles,readTexts};
