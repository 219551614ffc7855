import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{DEFAULTS,init_load,isWindowsPath,loadConfig,loadConfigFromTree}from"./chunk-SK7GEHBU.mjs";import"./chunk-6QODB44M.mjs";import"./chunk-34XZ2PLF.mjs";import"./chunk-4QTCE3GL.mjs";
import"./chunk-5WNOIQXC.mjs";import"./chunk-CSTESHXX.mjs";init_load();export{DEFAULTS,isWindowsPath,loadConfig,loadConfigFromTree};
