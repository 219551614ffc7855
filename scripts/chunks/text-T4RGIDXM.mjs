import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{describeFailedGate,formatFinding,formatReport,formatSummary,init_text}from"./chunk-DI6G7MQ7.mjs";import"./chunk-YNLTJEN7.mjs";import"./chunk-NWGYFDEL.mjs";import"./chunk-CSTESHXX.mjs";init_text();export{describeFailedGate,formatFinding,formatReport,formatSummary};
