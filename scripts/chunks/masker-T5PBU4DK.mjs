import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{createMasker,maskPrinted}from"./chunk-AYJNZBQZ.mjs";import"./chunk-5RELBZ3O.mjs";import"./chunk-B3PZJJD7.mjs";import"./chunk-4BF4FYJU.mjs";import"./chunk-INLI2K35.mjs";export{createMasker,maskPrinted};
