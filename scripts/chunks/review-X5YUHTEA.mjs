import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{prepareReview}from"./chunk-HQCZ62HP.mjs";import"./chunk-NMKKY2YJ.mjs";import"./chunk-YHJUPMXS.mjs";import"./chunk-ZXZVRZXJ.mjs";import"./chunk-UQERIQOQ.mjs";import"./chunk-ITDDSRCH.mjs";
import"./chunk-22YMJIPO.mjs";import"./chunk-WIIVSZOI.mjs";export{prepareReview};
