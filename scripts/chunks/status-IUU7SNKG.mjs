import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{fileOf,init_status,readStatus,stampOf,stampOfPath}from"./chunk-CSTESHXX.mjs";init_status();export{fileOf,readStatus,stampOf,stampOfPath};
