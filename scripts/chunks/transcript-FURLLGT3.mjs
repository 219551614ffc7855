import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{hasBackgroundAgent,lastMainMessage,subagentUsage,tokensOf}from"./chunk-UXNMOWUQ.mjs";import"./chunk-BJ4ESNWE.mjs";import"./chunk-P74ARZIS.mjs";import"./chunk-WGBFGCAW.mjs";export{hasBackgroundAgent,lastMainMessage,subagentUsage,tokensOf};
