import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{init_common}from"./chunk-YUJW3JYF.mjs";init_common();var unique=items=>[...new Set(items)];function sentences(...given){return unique(given.flatMap(one=>one||[]))}function groupBy(items,keyOf){let groups=new Map;for(let item of items)groups.
get(keyOf(item))?.push(item)||groups.set(keyOf(item),[item]);return groups}function pick(from,...keys){return Object.fromEntries(keys.map(key=>[key,from[key]]))}export{unique,sentences,groupBy,pick};
