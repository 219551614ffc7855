import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{changeOf,readChange,readingWarnings,rulesOf}from"./chunk-WJ4OHDGU.mjs";import"./chunk-BUW6M242.mjs";import"./chunk-KIAKD4LL.mjs";import"./chunk-AVDFCX3B.mjs";import"./chunk-HDBWR4H3.mjs";
import"./chunk-X52RH3KM.mjs";import"./chunk-GXXECU5L.mjs";import"./chunk-GUXKHQND.mjs";import"./chunk-CFJSNZU4.mjs";import"./chunk-6RJC6PGS.mjs";import"./chunk-O47ERQ37.mjs";
import"./chunk-UMXJ4KF5.mjs";import"./chunk-IMFARCN3.mjs";import"./chunk-KLN2ZCP6.mjs";import"./chunk-YWWNK7MH.mjs";import"./chunk-LGQ54RWV.mjs";import"./chunk-PRCZJDUH.mjs";
import"./chunk-5O3KKUSI.mjs";import"./chunk-IXTZJFWX.mjs";import"./chunk-MANECLM7.mjs";import"./chunk-26DR5FDH.mjs";import"./chunk-GSN545FO.mjs";import"./chunk-4AVNF6GT.mjs";
import"./chunk-A62D6ZST.mjs";import"./chunk-CX34ILDF.mjs";import"./chunk-6HKR2KLI.mjs";import"./chunk-IP3BSSII.mjs";import"./chunk-Q2PLDVCA.mjs";import"./chunk-GSBFTF64.mjs";
import"./chunk-ONFNGP33.mjs";import"./chunk-K5LIJ3WH.mjs";import"./chunk-FGSKCUNI.mjs";import"./chunk-LIMQOUGQ.mjs";import"./chunk-KWLMPO6N.mjs";import"./chunk-4FV2ASAR.mjs";
import"./chunk-WHBP3KRB.mjs";import"./chunk-TFKR5ZQX.mjs";import"./chunk-MUWMFD74.mjs";import"./chunk-JHASWBYH.mjs";import"./chunk-YUJW3JYF.mjs";export{changeOf,readChange,readingWarnings,rulesOf};
