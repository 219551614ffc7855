import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function interruption(){let controller=new AbortController;for(let name of["SIGINT","SIGTERM","SIGHUP"])process.on(name,()=>controller.abort());return controller.signal}export{interruption};
