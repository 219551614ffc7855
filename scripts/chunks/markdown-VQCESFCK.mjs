import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{MAX_COMMENT_CHARS,code,fenced,formatMarkdown,init_markdown,prose,scriptFold}from"./chunk-6IHMKAEU.mjs";import"./chunk-63CP24KC.mjs";import"./chunk-PBIFG33L.mjs";import"./chunk-WIIVSZOI.mjs";init_markdown();export{MAX_COMMENT_CHARS,code,fenced,formatMarkdown,prose,scriptFold};
