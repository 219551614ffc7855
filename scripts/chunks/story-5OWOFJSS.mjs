import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{backlogIds,findFinding,fixMadeAgain,init_story,isSameId,storyOf}from"./chunk-RWF3NMOO.mjs";import"./chunk-YTH6MGAF.mjs";import"./chunk-5IYZCUMI.mjs";import"./chunk-O57SZDNK.mjs";
import"./chunk-BODWL7MP.mjs";import"./chunk-A22DF44Z.mjs";import"./chunk-THM2V27G.mjs";import"./chunk-HFOGS5RN.mjs";import"./chunk-B3PZJJD7.mjs";import"./chunk-JRG6JZHI.mjs";
import"./chunk-5PPDUWY3.mjs";import"./chunk-HWXNKNPK.mjs";import"./chunk-2TBOTLXW.mjs";import"./chunk-NNXZXSJV.mjs";import"./chunk-N7KUIOYC.mjs";import"./chunk-7T2PG45T.mjs";
import"./chunk-QNE3I4AD.mjs";import"./chunk-KLZAW3FQ.mjs";import"./chunk-L2CGNNKV.mjs";import"./chunk-YQMEAOC4.mjs";import"./chunk-6TZG35ZZ.mjs";import"./chunk-4BF4FYJU.mjs";
import"./chunk-INLI2K35.mjs";init_story();export{backlogIds,findFinding,fixMadeAgain,isSameId,storyOf};
