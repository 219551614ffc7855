import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{findReport,reportFile,storedReports}from"./chunk-SGG3VHQM.mjs";import"./chunk-T7TXVLEP.mjs";import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";import"./chunk-SP44XY4W.mjs";
import"./chunk-WGBFGCAW.mjs";export{findReport,reportFile,storedReports};
