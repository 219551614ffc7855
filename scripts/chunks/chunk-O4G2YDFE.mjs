import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var CHILD_VARIABLE="TRIBUNAL_CHILD",SEAT_VARIABLE="TRIBUNAL_SEAT",REPOSITORY_VARIABLES=/^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)$/;function childEnvironment(){let inherited=Object.entries(process.
env).filter(([name])=>!REPOSITORY_VARIABLES.test(name));return{...Object.fromEntries(inherited),[CHILD_VARIABLE]:"1"}}export{CHILD_VARIABLE,SEAT_VARIABLE,childEnvironment};
