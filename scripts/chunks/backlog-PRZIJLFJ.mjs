import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{backlog,formatBacklog}from"./chunk-5SB32WE2.mjs";import"./chunk-3PT36P6O.mjs";import"./chunk-RUHHOQCH.mjs";import"./chunk-ZGHLWZBE.mjs";import"./chunk-T7TXVLEP.mjs";import"./chunk-QWKKXCT6.mjs";
import"./chunk-2VBU4KPR.mjs";import"./chunk-SP44XY4W.mjs";import"./chunk-IYXKJYHY.mjs";import"./chunk-7V35S2PJ.mjs";import"./chunk-UEHQ6UBS.mjs";import"./chunk-T4JNNUSK.mjs";
import"./chunk-JEHKOIF7.mjs";import"./chunk-ACM62VXO.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";export{backlog,formatBacklog};
