import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{diagnosticsOf,formatAnnotations,init_diagnostics,toRdjson,toSarif}from"./chunk-QBAFBWRT.mjs";import"./chunk-6YDKBIAK.mjs";import"./chunk-6IHMKAEU.mjs";import"./chunk-63CP24KC.mjs";
import"./chunk-PBIFG33L.mjs";import"./chunk-WIIVSZOI.mjs";init_diagnostics();export{diagnosticsOf,formatAnnotations,toRdjson,toSarif};
