import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{createMasker}from"./chunk-QJOXJIFA.mjs";import"./chunk-WGBFGCAW.mjs";export{createMasker};
