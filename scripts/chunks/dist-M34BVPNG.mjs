import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{require_dist}from"./chunk-3LZXD4BM.mjs";import"./chunk-WGBFGCAW.mjs";export default require_dist();
