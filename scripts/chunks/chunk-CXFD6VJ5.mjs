import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{attempt,init_attempt,init_common}from"./chunk-CSTESHXX.mjs";init_common();init_attempt();import{readFileSync}from"node:fs";function parseJsonLines(text,mentioning=""){return text.split(`
`).filter(line=>line.startsWith("{")&&line.includes(mentioning)).flatMap(line=>attempt(()=>JSON.parse(line))??[])}function readTranscript(path,mentioning=""){return parseJsonLines((path&&attempt(()=>readFileSync(
path,"utf8")))??"",mentioning)}export{parseJsonLines,readTranscript};
