import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{FABLE_OFFER,asksFableUnnamed,fitToAccount}from"./chunk-JXJZMHLW.mjs";import{approve,describeGates,projectGates}from"./chunk-GWQS2NJ6.mjs";import{resolvePanel}from"./chunk-3P32VPMQ.mjs";
import"./chunk-YYS5SYR3.mjs";import"./chunk-AHSQVJ4U.mjs";import"./chunk-7GR6A6J2.mjs";import"./chunk-PRSLLCXU.mjs";import"./chunk-V6PLO4MC.mjs";import"./chunk-CMPDJYAN.mjs";
import"./chunk-5E2DPCE4.mjs";import{projectMasker}from"./chunk-COP3QTC6.mjs";import"./chunk-HMCBMGEY.mjs";import"./chunk-AYJNZBQZ.mjs";import"./chunk-5RELBZ3O.mjs";import"./chunk-THM2V27G.mjs";
import"./chunk-HFOGS5RN.mjs";import"./chunk-B3PZJJD7.mjs";import"./chunk-2TBOTLXW.mjs";import"./chunk-NNXZXSJV.mjs";import{init_load,loadConfig}from"./chunk-N7KUIOYC.mjs";import"./chunk-7T2PG45T.mjs";
import"./chunk-QNE3I4AD.mjs";import"./chunk-KLZAW3FQ.mjs";import"./chunk-L2CGNNKV.mjs";import{hasAgreedToFable,setFableConsent}from"./chunk-LC7Q6AWN.mjs";import"./chunk-J7WIEP2H.mjs";
import"./chunk-APRHZVNT.mjs";import"./chunk-7IWPHYO7.mjs";import"./chunk-6D6RXLUT.mjs";import"./chunk-4BF4FYJU.mjs";import{UsageError,asLines,gateLabel,init_common,init_errors,init_join,
init_words}from"./chunk-INLI2K35.mjs";init_common();init_load();init_errors();init_join();init_words();var FABLE_AGREED="Fable reviews in this clone, even where your plan bills it in usage credits. `/tribunal:setup --no-fable` takes that back.";async function setup(repo,host="\
claude",args=""){let choice=args.trim().toLowerCase();if(!/^((--)?(no-)?fable)?$/.test(choice))throw new UsageError("Say /tribunal:setup alone, or with --fable or --no-fable.");choice&&setFableConsent(
repo,!choice.includes("no-"));let config=loadConfig(repo),seats=resolvePanel(host,config).filter(asksFableUnnamed),fable=seats.map(fitToAccount(repo,{host,config,reuses:!1})).some(({withheld})=>withheld)?
FABLE_OFFER:seats.length>0&&hasAgreedToFable(repo)&&FABLE_AGREED,gates=projectGates(repo,config);if(gates.length===0)return asLines("No build, lint or test gate was detected. Name them in .tribunal.ya\
ml.",fable);approve(repo,gates);let lines=(await describeGates(gates,await projectMasker(repo))).map(gate=>`  ${gateLabel(gate)}${gate.code?`: skipped, ${gate.reason}`:""}`);return asLines("The automa\
tic review may now run these gates in this clone:",lines,fable)}export{setup};
