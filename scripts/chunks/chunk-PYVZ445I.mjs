import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{readRecords}from"./chunk-T7TXVLEP.mjs";import{cloneStore}from"./chunk-QWKKXCT6.mjs";function proofFile(repo,baseTree,tree){return cloneStore(repo,"proofs",tree,`${baseTree}.json`)}function proofsOf(repo,tree,onDamage){return readRecords(cloneStore(repo,"proofs",tree),onDamage).sort((a,b)=>a.
run<b.run?1:-1)}export{proofFile,proofsOf};
