import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{diagnosticsOf,formatAnnotations,init_diagnostics,toRdjson,toSarif}from"./chunk-WHHOX6V6.mjs";import"./chunk-Q2SJP4FG.mjs";import"./chunk-TCDRICYE.mjs";import"./chunk-6TZG35ZZ.mjs";
import"./chunk-4BF4FYJU.mjs";import"./chunk-INLI2K35.mjs";init_diagnostics();export{diagnosticsOf,formatAnnotations,toRdjson,toSarif};
