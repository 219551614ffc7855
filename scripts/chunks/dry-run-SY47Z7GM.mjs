import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{buildMaterial,judgeSecrets,prepare}from"./chunk-7JB3GK4J.mjs";import"./chunk-I2YGD3HP.mjs";import"./chunk-AXFZDTMK.mjs";import"./chunk-X6INSCFH.mjs";import{describeGate}from"./chunk-QCVZN77A.mjs";
import"./chunk-RY6LZW56.mjs";import"./chunk-EZ3AJ4J3.mjs";import"./chunk-QJOXJIFA.mjs";import"./chunk-2KJSDFC5.mjs";import"./chunk-6QLC7NF2.mjs";import"./chunk-FMLKH55I.mjs";
import"./chunk-ZLWXHFS7.mjs";import"./chunk-3EBHXJEY.mjs";import"./chunk-J6U7V34I.mjs";import"./chunk-7XBMWVZH.mjs";import"./chunk-UIKJCKOG.mjs";import"./chunk-5VXCB6MF.mjs";
import"./chunk-DKJNBXZN.mjs";import{TRIAGE}from"./chunk-QBIOWY5R.mjs";import"./chunk-3LZXD4BM.mjs";import"./chunk-EAOG3OLI.mjs";import"./chunk-LR2AJIQW.mjs";import"./chunk-JP3DA2UZ.mjs";
import"./chunk-LHNJ3EKI.mjs";import"./chunk-KN473K54.mjs";import"./chunk-PNP5XBAU.mjs";import"./chunk-O4G2YDFE.mjs";import"./chunk-PEMOKYHY.mjs";import"./chunk-UTIN7FOU.mjs";
import"./chunk-ZGHLWZBE.mjs";import"./chunk-T7TXVLEP.mjs";import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";import"./chunk-XFXLQY3L.mjs";import"./chunk-SP44XY4W.mjs";
import"./chunk-BIISKV35.mjs";import"./chunk-ACM62VXO.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";var CHARS_PER_TOKEN=3.5;async function planReview(repo,request){let{config,endpoints,contents,gates,panel,masker}=await prepare(repo,request),{tree,base,baseTree,baseReason}=endpoints,{parts,scope=""}=await buildMaterial(
repo,{baseTree,whole:contents,scope:request.scope,masker}),prompts=parts.map(({prompt})=>prompt.length),seats=panel.map(({name:name2,models:[model=""],effort,instructions})=>{let chars=(name2===TRIAGE?
prompts.slice(0,1).map(size=>size+scope.length):prompts).reduce((sum,size)=>sum+size+instructions.length,0);return{name:name2,model,effort,estimatedTokens:Math.ceil(chars/CHARS_PER_TOKEN)}}),{name,status,
reason}=judgeSecrets(contents.secrets,config),planned=[{name,status:status==="skipped"?status:"planned",reason:status==="failed"?`it will fail, as ${reason}`:reason}];for(let gate of gates){let run=await masker.
mask(gate.run);planned.push({...describeGate({...gate,run}),status:gate.skip?"skipped":"planned",reason:gate.skip})}let estimatedTokens=seats.reduce((sum,seat)=>sum+seat.estimatedTokens,0);return{version:1,
dryRun:!0,tree,base,baseReason,files:contents.files,parts:parts.length,gates:planned,seats,estimatedTokens}}export{planReview};
