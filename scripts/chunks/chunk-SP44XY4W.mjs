import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var UsageError=class extends Error{};function messageOf(error){return error instanceof Error?error.message:String(error)}function codeOf(error){return error?.code}var StoreError=class extends Error{};
function isAbort(error){return error instanceof Error&&error.name==="AbortError"}var DISK_CODES=["ENOSPC","EDQUOT","EFBIG","EROFS"];function expectedMessage(error){return error instanceof UsageError||
error instanceof StoreError?error.message:DISK_CODES.includes(codeOf(error)??"")?`Could not write a file (${messageOf(error)}). Free some space, then try again.`:void 0}function unlessUsageError(work){
try{return work()}catch(error){if(error instanceof UsageError)return;throw error}}export{UsageError,messageOf,codeOf,StoreError,isAbort,expectedMessage,unlessUsageError};
