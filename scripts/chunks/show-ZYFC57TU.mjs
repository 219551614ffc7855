import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{init_show,isFindingId,show}from"./chunk-CSTESHXX.mjs";init_show();export{isFindingId,show};
