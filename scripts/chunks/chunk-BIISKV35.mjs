import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function isClear(verdict){return verdict==="pass"||verdict==="empty"}function isRefusal(verdict){return verdict==="rework"||verdict==="gates-failed"}function failedGates(gates=[]){return gates.filter(
({status})=>status==="failed")}function hasFailedGate(gates){return failedGates(gates).length>0}export{isClear,isRefusal,failedGates,hasFailedGate};
