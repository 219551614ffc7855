import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var UNSAFE=/[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;function plain(text){return text.replaceAll(`\r
`,`
`).replace(UNSAFE,"\uFFFD")}function oneLine(text){return plain(text.replace(/\s+/g," ").trim())}function quoted(text,indent=""){return plain(text.trimEnd()).replace(/^/gm,`${indent}\u2502 `)}export{plain,oneLine,quoted};
