import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var PayloadError=class extends Error{},OUR_VOICE="[Tribunal]";function ourName(qualified){return typeof qualified=="string"?/^tribunal:([\w-]+)$/.exec(qualified)?.[1]:void 0}function textOf(value){return typeof value==
"string"?value:void 0}function objectOf(value){return typeof value=="object"&&value!==null?value:{}}function requireText(payload,key){let value=payload[key];if(typeof value!="string")throw new PayloadError(
`it has no "${key}"`);return value}export{PayloadError,OUR_VOICE,ourName,textOf,objectOf,requireText};
