import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{DEFAULTS,init_load,isWindowsPath,loadConfig,loadConfigFromTree}from"./chunk-N7KUIOYC.mjs";import"./chunk-7T2PG45T.mjs";import"./chunk-QNE3I4AD.mjs";import"./chunk-KLZAW3FQ.mjs";
import"./chunk-L2CGNNKV.mjs";import"./chunk-INLI2K35.mjs";init_load();export{DEFAULTS,isWindowsPath,loadConfig,loadConfigFromTree};
