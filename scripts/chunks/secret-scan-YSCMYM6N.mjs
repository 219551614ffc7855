import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{checkCommits,commitsOf,commitsOfReview,runSecretScan}from"./chunk-BOSRJ7BO.mjs";import"./chunk-Y3XOIXWB.mjs";import"./chunk-IXTZJFWX.mjs";import"./chunk-6HKR2KLI.mjs";import"./chunk-IP3BSSII.mjs";
import"./chunk-Q2PLDVCA.mjs";import"./chunk-GSBFTF64.mjs";import"./chunk-ONFNGP33.mjs";import"./chunk-K5LIJ3WH.mjs";import"./chunk-FGSKCUNI.mjs";import"./chunk-LIMQOUGQ.mjs";
import"./chunk-TFKR5ZQX.mjs";import"./chunk-MUWMFD74.mjs";import"./chunk-JHASWBYH.mjs";import"./chunk-YUJW3JYF.mjs";export{checkCommits,commitsOf,commitsOfReview,runSecretScan};
