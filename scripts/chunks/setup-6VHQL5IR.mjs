import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{FABLE_OFFER,asksFableUnnamed,fitToAccount}from"./chunk-BUW6M242.mjs";import{approve,describeGates,projectGates}from"./chunk-KIAKD4LL.mjs";import{resolvePanel}from"./chunk-X52RH3KM.mjs";
import"./chunk-GXXECU5L.mjs";import"./chunk-GUXKHQND.mjs";import"./chunk-6RJC6PGS.mjs";import"./chunk-UMXJ4KF5.mjs";import"./chunk-IMFARCN3.mjs";import"./chunk-KLN2ZCP6.mjs";
import"./chunk-YWWNK7MH.mjs";import{projectMasker}from"./chunk-LGQ54RWV.mjs";import"./chunk-PRCZJDUH.mjs";import"./chunk-5O3KKUSI.mjs";import"./chunk-IXTZJFWX.mjs";import"./chunk-26DR5FDH.mjs";
import"./chunk-GSN545FO.mjs";import"./chunk-4AVNF6GT.mjs";import"./chunk-IP3BSSII.mjs";import"./chunk-Q2PLDVCA.mjs";import{init_load,loadConfig}from"./chunk-GSBFTF64.mjs";import"./chunk-ONFNGP33.mjs";
import"./chunk-K5LIJ3WH.mjs";import"./chunk-FGSKCUNI.mjs";import"./chunk-LIMQOUGQ.mjs";import{hasAgreedToFable,setFableConsent}from"./chunk-KWLMPO6N.mjs";import"./chunk-4FV2ASAR.mjs";
import"./chunk-WHBP3KRB.mjs";import"./chunk-TFKR5ZQX.mjs";import"./chunk-MUWMFD74.mjs";import"./chunk-JHASWBYH.mjs";import{UsageError,asLines,gateLabel,init_common,init_errors,init_join,
init_words}from"./chunk-YUJW3JYF.mjs";init_common();init_load();init_errors();init_join();init_words();var FABLE_AGREED="Fable reviews in this clone, even where your plan bills it in usage credits. `/tribunal:setup --no-fable` takes that back.";async function setup(repo,host="\
claude",args=""){let choice=args.trim().toLowerCase();if(!/^((--)?(no-)?fable)?$/.test(choice))throw new UsageError("Say /tribunal:setup alone, or with --fable or --no-fable.");choice&&setFableConsent(
repo,!choice.includes("no-"));let config=loadConfig(repo),seats=resolvePanel(host,config).filter(asksFableUnnamed),fable=seats.map(fitToAccount(repo,{host,config,reuses:!1})).some(({withheld})=>withheld)?
FABLE_OFFER:seats.length>0&&hasAgreedToFable(repo)&&FABLE_AGREED,gates=projectGates(repo,config);if(gates.length===0)return asLines("No build, lint or test gate was detected. Name them in .tribunal.ya\
ml.",fable);approve(repo,gates);let lines=(await describeGates(gates,await projectMasker(repo))).map(gate=>`  ${gateLabel(gate)}${gate.code?`: skipped, ${gate.reason}`:""}`);return asLines("The automa\
tic review may now run these gates in this clone:",lines,fable)}export{setup};
