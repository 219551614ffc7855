import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{subagentUsage,tokensOf}from"./chunk-GHCMQPHE.mjs";import"./chunk-BJ4ESNWE.mjs";import"./chunk-WGBFGCAW.mjs";export{subagentUsage,tokensOf};
