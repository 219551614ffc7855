import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{DEFAULTS,init_load,isWindowsPath,loadConfig,loadConfigFromTree}from"./chunk-GSBFTF64.mjs";import"./chunk-ONFNGP33.mjs";import"./chunk-K5LIJ3WH.mjs";import"./chunk-FGSKCUNI.mjs";
import"./chunk-LIMQOUGQ.mjs";import"./chunk-YUJW3JYF.mjs";init_load();export{DEFAULTS,isWindowsPath,loadConfig,loadConfigFromTree};
