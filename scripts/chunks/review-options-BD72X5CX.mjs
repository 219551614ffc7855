import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{defaultHost,requestOf,scopeOf}from"./chunk-7545NTWN.mjs";import"./chunk-2KJSDFC5.mjs";import"./chunk-FMLKH55I.mjs";import"./chunk-ZLWXHFS7.mjs";import"./chunk-3EBHXJEY.mjs";
import"./chunk-J6U7V34I.mjs";import"./chunk-7XBMWVZH.mjs";import"./chunk-UIKJCKOG.mjs";import"./chunk-EAOG3OLI.mjs";import"./chunk-KN473K54.mjs";import"./chunk-P3J5YSXM.mjs";
import"./chunk-O4G2YDFE.mjs";import"./chunk-PEMOKYHY.mjs";import"./chunk-UTIN7FOU.mjs";import"./chunk-2VBU4KPR.mjs";import"./chunk-XFXLQY3L.mjs";import"./chunk-P74ARZIS.mjs";
import"./chunk-SP44XY4W.mjs";import"./chunk-WGBFGCAW.mjs";export{defaultHost,requestOf,scopeOf};
