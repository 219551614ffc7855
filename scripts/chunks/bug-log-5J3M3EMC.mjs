import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{logBug}from"./chunk-CBRHFKSY.mjs";import"./chunk-INLI2K35.mjs";export{logBug};
