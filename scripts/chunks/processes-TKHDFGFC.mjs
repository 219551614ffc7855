import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{reviewWithProcesses,runJobs}from"./chunk-5EH2HW5R.mjs";import"./chunk-7KUYK35R.mjs";import"./chunk-QWO5QCAW.mjs";import"./chunk-QM2JN2LB.mjs";import"./chunk-KBGWCTZC.mjs";
import"./chunk-FDHZFRPJ.mjs";import"./chunk-2KJSDFC5.mjs";import"./chunk-OM3D3N66.mjs";import"./chunk-K55HDVAA.mjs";import"./chunk-HICXTVW4.mjs";import"./chunk-ZLWXHFS7.mjs";
import"./chunk-ETDKF7UY.mjs";import"./chunk-H2X4VYBY.mjs";import"./chunk-J2D4YSJ4.mjs";import"./chunk-26V3BWLF.mjs";import"./chunk-DKJNBXZN.mjs";import"./chunk-QBIOWY5R.mjs";
import"./chunk-3LZXD4BM.mjs";import"./chunk-UOQC7V2R.mjs";import"./chunk-QJOXJIFA.mjs";import"./chunk-LR2AJIQW.mjs";import"./chunk-LKHFQRFI.mjs";import"./chunk-SA2NGMNX.mjs";
import"./chunk-UQOEYCS7.mjs";import"./chunk-5Y2WZRDI.mjs";import"./chunk-6QLC7NF2.mjs";import"./chunk-LHNJ3EKI.mjs";import"./chunk-PNP5XBAU.mjs";import"./chunk-UNM2XNF7.mjs";
import"./chunk-DQUQHROI.mjs";import"./chunk-O4G2YDFE.mjs";import"./chunk-XXXXGZK2.mjs";import"./chunk-DM2PPAXE.mjs";import"./chunk-UTIN7FOU.mjs";import"./chunk-JJCRMNFH.mjs";
import"./chunk-AKVCINXG.mjs";import"./chunk-P74ARZIS.mjs";import"./chunk-6OFBW7RF.mjs";import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";import"./chunk-QUP5EO5V.mjs";
import"./chunk-MMWVSS5U.mjs";import"./chunk-JOJ4VKYB.mjs";import"./chunk-ACM62VXO.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-JP3DA2UZ.mjs";import"./chunk-WGBFGCAW.mjs";export{reviewWithProcesses,runJobs};
