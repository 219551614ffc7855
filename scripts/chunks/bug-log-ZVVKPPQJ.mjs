import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{logBug}from"./chunk-6LHVZRK4.mjs";import"./chunk-YUJW3JYF.mjs";export{logBug};
