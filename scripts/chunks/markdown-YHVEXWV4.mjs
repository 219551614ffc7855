import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{MAX_COMMENT_CHARS,code,fenced,formatMarkdown,init_markdown,prose,scriptFold}from"./chunk-TCDRICYE.mjs";import"./chunk-6TZG35ZZ.mjs";import"./chunk-4BF4FYJU.mjs";import"./chunk-INLI2K35.mjs";init_markdown();export{MAX_COMMENT_CHARS,code,fenced,formatMarkdown,prose,scriptFold};
