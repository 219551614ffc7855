import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function splitGlobs(list){return list.match(/(\{[^}]*\}|[^,\s])+/g)??[]}export{splitGlobs};
