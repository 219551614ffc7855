import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{init_common}from"./chunk-CSTESHXX.mjs";init_common();var PayloadError=class extends Error{},textOf=value=>typeof value=="string"?value:void 0,objectOf=value=>typeof value=="object"&&value!==null?value:{},ourName=qualified=>/^tribunal:([\w-]+)$/.
exec(textOf(qualified)??"")?.[1];function requireText(payload,key){let value=payload[key];if(typeof value!="string")throw new PayloadError(`it has no "${key}"`);return value}export{PayloadError,textOf,objectOf,ourName,requireText};
