import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{subagentUsage,tokensOf}from"./chunk-LSYFEEWQ.mjs";import"./chunk-3453PXXK.mjs";import"./chunk-WGBFGCAW.mjs";export{subagentUsage,tokensOf};
