import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{checkCommits,commitsOf,commitsOfReview,runSecretScan}from"./chunk-DAWQ4QCO.mjs";import"./chunk-XOHVSY2K.mjs";import"./chunk-5RELBZ3O.mjs";import"./chunk-HWXNKNPK.mjs";import"./chunk-2TBOTLXW.mjs";
import"./chunk-NNXZXSJV.mjs";import"./chunk-N7KUIOYC.mjs";import"./chunk-7T2PG45T.mjs";import"./chunk-QNE3I4AD.mjs";import"./chunk-KLZAW3FQ.mjs";import"./chunk-L2CGNNKV.mjs";
import"./chunk-7IWPHYO7.mjs";import"./chunk-6D6RXLUT.mjs";import"./chunk-4BF4FYJU.mjs";import"./chunk-INLI2K35.mjs";export{checkCommits,commitsOf,commitsOfReview,runSecretScan};
