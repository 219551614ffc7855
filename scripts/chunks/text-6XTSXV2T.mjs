import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{describeFailedGate,formatFinding,formatReport,formatSummary,init_text}from"./chunk-RNRT72K7.mjs";import"./chunk-LMBCGAGB.mjs";import"./chunk-JHASWBYH.mjs";import"./chunk-YUJW3JYF.mjs";init_text();export{describeFailedGate,formatFinding,formatReport,formatSummary};
