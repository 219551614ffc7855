import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{logBug}from"./chunk-V25BO2RP.mjs";import"./chunk-WIIVSZOI.mjs";export{logBug};
