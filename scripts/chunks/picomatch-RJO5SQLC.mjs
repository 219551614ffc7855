import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{require_picomatch}from"./chunk-ZLWXHFS7.mjs";import"./chunk-WGBFGCAW.mjs";export default require_picomatch();
