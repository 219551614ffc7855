import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{blockerLine,fixOrder,tell}from"./chunk-XQPJ55E4.mjs";import"./chunk-UOIBUZMC.mjs";import"./chunk-MBU4MCYC.mjs";import"./chunk-KZADHWYF.mjs";import"./chunk-QS5D5JEI.mjs";
import"./chunk-3USAYZ3H.mjs";import"./chunk-34TO4I3K.mjs";import"./chunk-IELMKEDN.mjs";import"./chunk-MANECLM7.mjs";import"./chunk-26DR5FDH.mjs";import"./chunk-GSN545FO.mjs";
import"./chunk-4AVNF6GT.mjs";import"./chunk-A62D6ZST.mjs";import"./chunk-CX34ILDF.mjs";import"./chunk-6HKR2KLI.mjs";import"./chunk-IP3BSSII.mjs";import"./chunk-Q2PLDVCA.mjs";
import"./chunk-GSBFTF64.mjs";import"./chunk-ONFNGP33.mjs";import"./chunk-K5LIJ3WH.mjs";import"./chunk-FGSKCUNI.mjs";import"./chunk-LIMQOUGQ.mjs";import"./chunk-6R3HEQFL.mjs";
import"./chunk-REIGWOPP.mjs";import"./chunk-NWNA45NJ.mjs";import"./chunk-4FV2ASAR.mjs";import"./chunk-WHBP3KRB.mjs";import"./chunk-TFKR5ZQX.mjs";import"./chunk-MUWMFD74.mjs";
import"./chunk-O5C3BTGE.mjs";import"./chunk-ULQCHJ4U.mjs";import"./chunk-RNRT72K7.mjs";import"./chunk-LMBCGAGB.mjs";import"./chunk-JHASWBYH.mjs";import"./chunk-YUJW3JYF.mjs";export{blockerLine,fixOrder,tell};
