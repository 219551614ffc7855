import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{MAX_COMMENT_CHARS,code,fenced,formatMarkdown,init_markdown,prose,scriptFold}from"./chunk-DQMREEBM.mjs";import"./chunk-LMBCGAGB.mjs";import"./chunk-JHASWBYH.mjs";import"./chunk-YUJW3JYF.mjs";init_markdown();export{MAX_COMMENT_CHARS,code,fenced,formatMarkdown,prose,scriptFold};
