import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{diagnosticsOf,formatAnnotations,init_diagnostics,toRdjson,toSarif}from"./chunk-ZLMZY2C4.mjs";import"./chunk-ZWIEKR4I.mjs";import"./chunk-A2WFBAAJ.mjs";import"./chunk-YNLTJEN7.mjs";
import"./chunk-NWGYFDEL.mjs";import"./chunk-CSTESHXX.mjs";init_diagnostics();export{diagnosticsOf,formatAnnotations,toRdjson,toSarif};
