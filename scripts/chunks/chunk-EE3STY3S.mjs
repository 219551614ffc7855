import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{askLedger,planChecklist,planReading}from"./chunk-LJDZKMR6.mjs";import{foreseeOverrun}from"./chunk-IJ2QSNE4.mjs";import{runSecretScan}from"./chunk-Z4RRRR2R.mjs";import{readChange}from"./chunk-35LPTTRO.mjs";
import{describeGates,describeSecretScan}from"./chunk-5VWCFPCI.mjs";import{describeOverrun}from"./chunk-L4UBX3R3.mjs";import{firstModel}from"./chunk-5ZA6EDZU.mjs";import{TRIAGE,asJson,asLines,
count,dollars,estimateCall,gateLabel,init_common,init_cost,init_finding,init_join,init_output,init_plain,init_style,init_wording,init_words,oneLine,priceOfSeats,sumCosts,sumIfKnown,table,thousands,tokensIn}from"./chunk-CSTESHXX.mjs";init_common();init_cost();init_finding();init_output();init_plain();init_style();init_wording();init_join();init_words();var sum=amounts=>amounts.reduce((all,amount)=>all+amount,0);async function dryRun(repo,request,json=!1){let plan=await planReview(repo,request);if(json)return asJson({version:1,
dryRun:!0,...plan});let{base,baseReason,files,parts,rules,gates,seats,estimatedTokens,cost,overBudget}=plan,row=(status,name,reason)=>`  ${status.padEnd(8)} ${oneLine(reason?`${name}: ${reason}`:name)}`,
seatRows=seats.map(({name,model,estimatedTokens:estimatedTokens2,cost:{usd}})=>{let tokens=`${thousands(estimatedTokens2)} tokens${name===TRIAGE?", if there are findings":""}`;return[name,oneLine(model),
usd===null?"no known price":dollars(usd),tokens]});return asLines(oneLine(`Dry run, with no gate and no model: ${baseReason} (base ${base.slice(0,8)})`),`
${count(files.length,"file")}, in ${count(parts,"part")}`,files.map(({path,status,reason})=>row(status==="reviewed"?"review":status,path,reason)),rules.length>0?[`
Rules`,...rules.map(path=>`  ${oneLine(path)}`)]:`
No rule file applies.`,[`
Gates`,...gates.map(gate=>row(gate.code?"skipped":"run",gateLabel(gate),gate.reason))],[`
Seats`,...table(seatRows)],`
About ${thousands(estimatedTokens)} input tokens, before the files that seats open themselves.`,`Total cost: ${priceOfSeats(cost,seats)}.`,overBudget&&`The budget may stop it: ${describeOverrun(overBudget,
"the review")}.`)}async function planReview(repo,request){let reading=await readChange(repo,request),{config,range,contents,panel,masker}=reading,{inputs}=await planReading(repo,reading,askLedger(repo,
reading,[])),{parts,scope="",ruleFiles:rules=[]}=inputs,ofTriage=parts.slice(0,1).map(({prompt})=>prompt+scope),promptsOf=name=>parts.flatMap(({seats:seats2,prompt})=>seats2.includes(name)?prompt:[]),
seats=panel.flatMap(seat=>{let prompts=seat.name===TRIAGE?ofTriage:promptsOf(seat.name);return prompts.length>0||parts.length===0?estimateSeat(seat,prompts):[]}),checklist=await planChecklist(repo,reading);
checklist?.prompt&&seats.splice(-1,0,estimateSeat(checklist.seat,[checklist.prompt]));let cost=sumCosts(seats.map(seat=>seat.cost)),needed={usd:sumIfKnown(seats.map(seat=>seat.cost.usd??0)),tokens:cost.
tokens??0},overBudget=config.budget&&parts.length>0?foreseeOverrun(repo,config.budget,needed):void 0,{status,reason}=(await runSecretScan(repo,reading)).result,gates=[{reason:status==="failed"?`it wil\
l fail, as ${reason}`:reason,...describeSecretScan(config)},...await describeGates(reading.gates,masker)].map(gate=>({...gate,status:gate.code?"skipped":"planned"})),estimatedTokens=sum(seats.map(seat=>seat.
estimatedTokens));return{...{tree:range.tree,base:range.base,baseReason:range.baseReason,files:contents.files},parts:parts.length,rules,gates,seats,estimatedTokens,cost,overBudget}}function estimateSeat(seat,prompts){
let model=firstModel(seat),sizes=prompts.map(prompt=>prompt.length+seat.instructions.length),calls=sizes.map(size=>estimateCall(model,size)),cost={usd:sumIfKnown(calls.map(call=>call.usd)),premiumRequests:null,
tokens:sum(calls.map(call=>call.tokens)),estimated:!0};return{name:seat.name,model,effort:seat.effort,estimatedTokens:tokensIn(sum(sizes)),cost}}export{dryRun,estimateSeat};
