import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{dismiss}from"./chunk-UG3GXKCM.mjs";import"./chunk-3PT36P6O.mjs";import"./chunk-RY6LZW56.mjs";import"./chunk-EZ3AJ4J3.mjs";import"./chunk-QJOXJIFA.mjs";import"./chunk-AOOGZUGO.mjs";
import"./chunk-UIKJCKOG.mjs";import"./chunk-EAOG3OLI.mjs";import"./chunk-LR2AJIQW.mjs";import"./chunk-SGG3VHQM.mjs";import"./chunk-UTIN7FOU.mjs";import"./chunk-ZGHLWZBE.mjs";
import"./chunk-T7TXVLEP.mjs";import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";import"./chunk-XFXLQY3L.mjs";import"./chunk-SP44XY4W.mjs";import"./chunk-IYXKJYHY.mjs";
import"./chunk-7V35S2PJ.mjs";import"./chunk-T4JNNUSK.mjs";import"./chunk-JEHKOIF7.mjs";import"./chunk-ACM62VXO.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";export{dismiss};
