import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{hasBackgroundAgent,lastMainMessage,subagentUsage,tokensOf}from"./chunk-EYSHBPJT.mjs";import"./chunk-3453PXXK.mjs";import"./chunk-WGBFGCAW.mjs";export{hasBackgroundAgent,lastMainMessage,subagentUsage,tokensOf};
