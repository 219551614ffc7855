import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{formatScope,noteScope}from"./chunk-OG4XAIOR.mjs";import"./chunk-RY6LZW56.mjs";import"./chunk-EZ3AJ4J3.mjs";import"./chunk-QJOXJIFA.mjs";import"./chunk-UIKJCKOG.mjs";import"./chunk-LR2AJIQW.mjs";
import"./chunk-UTIN7FOU.mjs";import"./chunk-WWMNPHGJ.mjs";import"./chunk-ZGHLWZBE.mjs";import"./chunk-T7TXVLEP.mjs";import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";
import"./chunk-XFXLQY3L.mjs";import"./chunk-SP44XY4W.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";export{formatScope,noteScope};
