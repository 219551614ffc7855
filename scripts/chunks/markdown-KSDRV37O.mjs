import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{MAX_COMMENT_CHARS,code,fenced,formatMarkdown,init_markdown,prose,scriptFold}from"./chunk-A2WFBAAJ.mjs";import"./chunk-YNLTJEN7.mjs";import"./chunk-NWGYFDEL.mjs";import"./chunk-CSTESHXX.mjs";init_markdown();export{MAX_COMMENT_CHARS,code,fenced,formatMarkdown,prose,scriptFold};
