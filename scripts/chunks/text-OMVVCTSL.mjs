import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{describeFailedGate,formatFinding,formatReport,formatSummary,init_text}from"./chunk-BZENOWWR.mjs";import"./chunk-63CP24KC.mjs";import"./chunk-PBIFG33L.mjs";import"./chunk-WIIVSZOI.mjs";init_text();export{describeFailedGate,formatFinding,formatReport,formatSummary};
