import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{newTask,onWrite}from"./chunk-3KTMIYAS.mjs";import"./chunk-ZKNSJNZD.mjs";import"./chunk-Y2VTV6G4.mjs";import"./chunk-J6U7V34I.mjs";import"./chunk-7XBMWVZH.mjs";import"./chunk-UIKJCKOG.mjs";
import"./chunk-5VXCB6MF.mjs";import"./chunk-DKJNBXZN.mjs";import"./chunk-QBIOWY5R.mjs";import"./chunk-3LZXD4BM.mjs";import"./chunk-EAOG3OLI.mjs";import"./chunk-KN473K54.mjs";
import"./chunk-PEMOKYHY.mjs";import"./chunk-UTIN7FOU.mjs";import"./chunk-WWMNPHGJ.mjs";import"./chunk-ZGHLWZBE.mjs";import"./chunk-T7TXVLEP.mjs";import"./chunk-QWKKXCT6.mjs";
import"./chunk-2VBU4KPR.mjs";import"./chunk-XFXLQY3L.mjs";import"./chunk-SP44XY4W.mjs";import"./chunk-UYNVTLBZ.mjs";import"./chunk-BIISKV35.mjs";import"./chunk-RDA276LP.mjs";
import"./chunk-VHUK5FIR.mjs";import"./chunk-ACM62VXO.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";export{newTask,onWrite};
