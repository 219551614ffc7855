import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{TRIAGE}from"./chunk-QBIOWY5R.mjs";import{thousands}from"./chunk-M6DAQDGJ.mjs";import{table}from"./chunk-IYXKJYHY.mjs";import{oneLine}from"./chunk-7V35S2PJ.mjs";import"./chunk-UYNVTLBZ.mjs";
import"./chunk-BIISKV35.mjs";import"./chunk-RDA276LP.mjs";import"./chunk-VHUK5FIR.mjs";import"./chunk-ACM62VXO.mjs";import{count,gateLabel}from"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";function formatDryRun({base,baseReason,files,parts,gates,seats,estimatedTokens}){let note=reason=>reason?`: ${reason}`:"";return[oneLine(`Dry run, with no gate and no model: ${baseReason} (base ${base.
slice(0,8)})`),`
${count(files.length,"file")}, in ${count(parts,"part")}`,...files.map(({path,status,reason})=>`  ${(status==="reviewed"?"review":status).padEnd(8)} ${oneLine(path+note(reason))}`),`
Gates`,...gates.map(gate=>`  ${(gate.status==="planned"?"run":gate.status).padEnd(8)} ${oneLine(gateLabel(gate)+note(gate.reason))}`),`
Seats`,...table(seats.map(({name,model,estimatedTokens:tokens})=>[name,oneLine(model),`${thousands(tokens)} tokens${name===TRIAGE?", if there are findings":""}`])),`
About ${thousands(estimatedTokens)} input tokens, before the files that seats open themselves.`].join(`
`)}export{formatDryRun};
