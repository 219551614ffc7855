import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{checkCommits,commitsOf,commitsOfReview,runSecretScan}from"./chunk-PWLCLGGC.mjs";import"./chunk-7NJW6KRS.mjs";import"./chunk-WQRL3JFZ.mjs";import"./chunk-HYGKE6JW.mjs";import"./chunk-ZXZVRZXJ.mjs";
import"./chunk-UQERIQOQ.mjs";import"./chunk-QGPXSID6.mjs";import"./chunk-2YNI6TDW.mjs";import"./chunk-4RRJRLI4.mjs";import"./chunk-ITDDSRCH.mjs";import"./chunk-22YMJIPO.mjs";
import"./chunk-RPYNGDXS.mjs";import"./chunk-3UDBCYJ3.mjs";import"./chunk-PBIFG33L.mjs";import"./chunk-WIIVSZOI.mjs";export{checkCommits,commitsOf,commitsOfReview,runSecretScan};
