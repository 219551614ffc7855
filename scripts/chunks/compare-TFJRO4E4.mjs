import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{addsNoFailure,isComparable}from"./chunk-FLR6ZIUL.mjs";import"./chunk-PNP5XBAU.mjs";import"./chunk-WGBFGCAW.mjs";export{addsNoFailure,isComparable};
