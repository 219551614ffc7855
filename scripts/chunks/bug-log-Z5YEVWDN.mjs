import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{logBug}from"./chunk-KKWT4NZI.mjs";import"./chunk-CSTESHXX.mjs";export{logBug};
