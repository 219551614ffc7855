import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{newTask,onWrite}from"./chunk-7HTZ7A2U.mjs";import"./chunk-GJXKDGLP.mjs";import"./chunk-SRHYX3U6.mjs";import"./chunk-H2X4VYBY.mjs";import"./chunk-J2D4YSJ4.mjs";import"./chunk-26V3BWLF.mjs";
import"./chunk-DKJNBXZN.mjs";import"./chunk-QBIOWY5R.mjs";import"./chunk-3LZXD4BM.mjs";import"./chunk-UOQC7V2R.mjs";import"./chunk-SA2NGMNX.mjs";import"./chunk-UQOEYCS7.mjs";
import"./chunk-DM2PPAXE.mjs";import"./chunk-UTIN7FOU.mjs";import"./chunk-QICF5J4G.mjs";import"./chunk-JJCRMNFH.mjs";import"./chunk-AKVCINXG.mjs";import"./chunk-6OFBW7RF.mjs";
import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";import"./chunk-QUP5EO5V.mjs";import"./chunk-MMWVSS5U.mjs";import"./chunk-JOJ4VKYB.mjs";import"./chunk-ACM62VXO.mjs";
import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";export{newTask,onWrite};
