import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{init_common}from"./chunk-CSTESHXX.mjs";init_common();function splitGlobs(list){return list.match(/(\{[^}]*\}|[^,\s])+/g)??[]}export{splitGlobs};
