import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{createHash}from"node:crypto";function digest(...values){return createHash("sha256").update(JSON.stringify(values)).digest("hex").slice(0,32)}export{digest};
