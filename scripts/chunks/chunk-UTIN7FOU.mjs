import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function inBytes(limit){return limit>=1048576?`${limit/1048576} MB`:`${limit/1e3} kB`}export{inBytes};
