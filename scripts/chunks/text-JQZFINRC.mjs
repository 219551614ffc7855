import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{describeFailedGate,formatFinding,formatReport,formatSummary,init_text}from"./chunk-YQMEAOC4.mjs";import"./chunk-6TZG35ZZ.mjs";import"./chunk-4BF4FYJU.mjs";import"./chunk-INLI2K35.mjs";init_text();export{describeFailedGate,formatFinding,formatReport,formatSummary};
