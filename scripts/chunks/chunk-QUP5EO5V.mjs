import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var UsageError=class extends Error{};function messageOf(error){return error instanceof Error?error.message:String(error)}function codeOf(error){return error?.code}var StoreError=class extends Error{};
function isAbort(error){return error instanceof Error&&error.name==="AbortError"}export{UsageError,messageOf,codeOf,StoreError,isAbort};
