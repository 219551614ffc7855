import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function count(amount,noun){return`${amount} ${noun}${amount===1?"":"s"}`}function listed(names,most=5){let shown=names.slice(0,most).join(", ");return names.length>most?`${shown} and ${names.length-most}\
 more`:shown}function shorten(text,maxChars){return text.length>maxChars?`${text.slice(0,maxChars-1)}\u2026`:text}function asClause(text,maxChars=300){return shorten(text.replace(/\s+/g," ").trim().replace(
/\.$/,""),maxChars)}function gateLabel({name,command,dir},ending){let details=[command&&asClause(command,100),dir&&`in ${dir}`,ending].filter(Boolean).join(", ");return details?`${name} gate (${details}\
)`:`${name} gate`}export{count,listed,shorten,asClause,gateLabel};
