import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{init_objects,readFiles}from"./chunk-34XZ2PLF.mjs";import{digest,init_common,init_digest,init_dismissals,linesAround}from"./chunk-CSTESHXX.mjs";init_common();init_dismissals();init_digest();init_objects();async function dismissalOf(repo,tree,finding,reason,mask){let places=[];for(let{file,line,found,code,quote}of[finding,...finding.merged]){let text=tree&&
found==="in-code"?readFiles(repo,tree,[file]).get(file):void 0,range=line===null?void 0:{first:line,last:line+(code??"").split(`
`).length-1},around=text&&range?linesAround((await mask(text,file)).split(`
`),range):[];places.push({file,code:code??quote,around})}let{title,severity,seats,merged}=finding,categories=[...new Set([finding,...merged].map(({category=""})=>category))],id=`D${digest(places,severity,
categories,seats).slice(0,6)}`,dismissedAt=new Date().toISOString();return{id,title,reason:await mask(reason),dismissedAt,places,severity,seats,categories}}export{dismissalOf};
