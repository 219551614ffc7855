import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{checkBeyondLedger,verify}from"./chunk-7SDHHZNL.mjs";import"./chunk-MBU4MCYC.mjs";import"./chunk-3USAYZ3H.mjs";import"./chunk-34TO4I3K.mjs";import"./chunk-IELMKEDN.mjs";
import"./chunk-MANECLM7.mjs";import"./chunk-26DR5FDH.mjs";import"./chunk-GSN545FO.mjs";import"./chunk-4AVNF6GT.mjs";import"./chunk-A62D6ZST.mjs";import"./chunk-CX34ILDF.mjs";
import"./chunk-6HKR2KLI.mjs";import"./chunk-IP3BSSII.mjs";import"./chunk-Q2PLDVCA.mjs";import"./chunk-GSBFTF64.mjs";import"./chunk-ONFNGP33.mjs";import"./chunk-K5LIJ3WH.mjs";
import"./chunk-FGSKCUNI.mjs";import"./chunk-LIMQOUGQ.mjs";import"./chunk-YUJW3JYF.mjs";export{checkBeyondLedger,verify};
