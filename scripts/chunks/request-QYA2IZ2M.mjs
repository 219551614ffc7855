import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{defaultHost,policyOf,requestOf,scopeOf}from"./chunk-GTFCCDBB.mjs";import"./chunk-I2AXNDBF.mjs";import"./chunk-LGIHSOV7.mjs";import"./chunk-EB65ZIDF.mjs";import"./chunk-4QTCE3GL.mjs";
import"./chunk-5WNOIQXC.mjs";import"./chunk-CSTESHXX.mjs";export{defaultHost,policyOf,requestOf,scopeOf};
