import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{DEFAULTS,init_load,isWindowsPath,loadConfig,loadConfigFromTree}from"./chunk-QGPXSID6.mjs";import"./chunk-2YNI6TDW.mjs";import"./chunk-4RRJRLI4.mjs";import"./chunk-ITDDSRCH.mjs";
import"./chunk-22YMJIPO.mjs";import"./chunk-WIIVSZOI.mjs";init_load();export{DEFAULTS,isWindowsPath,loadConfig,loadConfigFromTree};
