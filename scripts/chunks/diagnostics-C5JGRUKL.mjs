import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{diagnosticsOf,formatAnnotations,init_diagnostics,toRdjson,toSarif}from"./chunk-7NWIXRJN.mjs";import"./chunk-B7RKO3MJ.mjs";import"./chunk-DQMREEBM.mjs";import"./chunk-LMBCGAGB.mjs";
import"./chunk-JHASWBYH.mjs";import"./chunk-YUJW3JYF.mjs";init_diagnostics();export{diagnosticsOf,formatAnnotations,toRdjson,toSarif};
