import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{verify}from"./chunk-4MQRDDR3.mjs";import"./chunk-PYVZ445I.mjs";import"./chunk-3EBHXJEY.mjs";import"./chunk-J6U7V34I.mjs";import"./chunk-7XBMWVZH.mjs";import"./chunk-UIKJCKOG.mjs";
import"./chunk-KN473K54.mjs";import"./chunk-UTIN7FOU.mjs";import"./chunk-T7TXVLEP.mjs";import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";import"./chunk-XFXLQY3L.mjs";
import"./chunk-SP44XY4W.mjs";import"./chunk-BIISKV35.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";export{verify};
