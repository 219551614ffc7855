import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{lastMainMessage,subagentUsage,tokensOf}from"./chunk-GYRW27NS.mjs";import"./chunk-3453PXXK.mjs";import"./chunk-WGBFGCAW.mjs";export{lastMainMessage,subagentUsage,tokensOf};
