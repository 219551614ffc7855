import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{inBytes}from"./chunk-UTIN7FOU.mjs";import{UsageError,codeOf,messageOf}from"./chunk-SP44XY4W.mjs";import{closeSync,openSync,readSync}from"node:fs";function readUserFile(path,maxBytes){let buffer=Buffer.allocUnsafe(maxBytes+1),length=0,descriptor;try{descriptor=path==="-"?0:openSync(path,"r");for(let read=-1;read!==0&&length<=maxBytes;length+=read)
read=readSync(descriptor,buffer,length,buffer.length-length,null)}catch(error){if(codeOf(error)==="ENOENT"||codeOf(error)==="ENOTDIR")return;throw new UsageError(`Could not read ${path} (${messageOf(error)}\
). Name a readable file.`)}finally{descriptor&&closeSync(descriptor)}if(length>maxBytes)throw new UsageError(`${path} is larger than the limit of ${inBytes(maxBytes)}. Shorten it.`);let text=new TextDecoder().
decode(buffer.subarray(0,length));if(text.includes("\0"))throw new UsageError(`${path} is not UTF-8 text. Save it as UTF-8.`);return plainLineEnds(text)}function plainLineEnds(text){return text.replace(
/\r\n?/g,`
`)}function requireUserFile(path,maxBytes){let text=readUserFile(path,maxBytes);if(text===void 0)throw new UsageError(`There is no file ${path}. Check the path.`);return text}export{readUserFile,plainLineEnds,requireUserFile};
