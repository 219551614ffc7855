import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{changeOf,readChange,readingWarnings,rulesOf}from"./chunk-2P5Q7TQI.mjs";import"./chunk-JXJZMHLW.mjs";import"./chunk-GWQS2NJ6.mjs";import"./chunk-XQQCE52N.mjs";import"./chunk-EVQUXHTK.mjs";
import"./chunk-3P32VPMQ.mjs";import"./chunk-YYS5SYR3.mjs";import"./chunk-AHSQVJ4U.mjs";import"./chunk-SIRZVQG6.mjs";import"./chunk-7GR6A6J2.mjs";import"./chunk-PFWRUCQU.mjs";
import"./chunk-PRSLLCXU.mjs";import"./chunk-V6PLO4MC.mjs";import"./chunk-CMPDJYAN.mjs";import"./chunk-5E2DPCE4.mjs";import"./chunk-COP3QTC6.mjs";import"./chunk-HMCBMGEY.mjs";
import"./chunk-AYJNZBQZ.mjs";import"./chunk-5RELBZ3O.mjs";import"./chunk-A22DF44Z.mjs";import"./chunk-THM2V27G.mjs";import"./chunk-HFOGS5RN.mjs";import"./chunk-B3PZJJD7.mjs";
import"./chunk-JRG6JZHI.mjs";import"./chunk-5PPDUWY3.mjs";import"./chunk-HWXNKNPK.mjs";import"./chunk-2TBOTLXW.mjs";import"./chunk-NNXZXSJV.mjs";import"./chunk-N7KUIOYC.mjs";
import"./chunk-7T2PG45T.mjs";import"./chunk-QNE3I4AD.mjs";import"./chunk-KLZAW3FQ.mjs";import"./chunk-L2CGNNKV.mjs";import"./chunk-LC7Q6AWN.mjs";import"./chunk-J7WIEP2H.mjs";
import"./chunk-APRHZVNT.mjs";import"./chunk-7IWPHYO7.mjs";import"./chunk-6D6RXLUT.mjs";import"./chunk-4BF4FYJU.mjs";import"./chunk-INLI2K35.mjs";export{changeOf,readChange,readingWarnings,rulesOf};
