import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{FABLE_OFFER,asksFableUnnamed,fitToAccount}from"./chunk-HMVE4ZHN.mjs";import{approve,describeGates,projectGates}from"./chunk-5ONA6ZYU.mjs";import{resolvePanel}from"./chunk-N7UNAT7D.mjs";
import"./chunk-URQ2KIFK.mjs";import"./chunk-F4DOHT2N.mjs";import"./chunk-V7CRQSJW.mjs";import"./chunk-PXS43ZK4.mjs";import"./chunk-S66FTIJS.mjs";import"./chunk-EUMLS7R7.mjs";
import"./chunk-YHJUPMXS.mjs";import{projectMasker}from"./chunk-7ZYUUG6F.mjs";import"./chunk-C4A7KJDE.mjs";import"./chunk-PJ256QZA.mjs";import"./chunk-WQRL3JFZ.mjs";import"./chunk-AVBYYOTI.mjs";
import"./chunk-GW3Q4LAW.mjs";import"./chunk-TPLOHADU.mjs";import"./chunk-ZXZVRZXJ.mjs";import"./chunk-UQERIQOQ.mjs";import{init_load,loadConfig}from"./chunk-QGPXSID6.mjs";import"./chunk-2YNI6TDW.mjs";
import"./chunk-4RRJRLI4.mjs";import"./chunk-ITDDSRCH.mjs";import"./chunk-22YMJIPO.mjs";import{hasAgreedToFable,setFableConsent}from"./chunk-46KRRJVH.mjs";import"./chunk-HOG5GYDS.mjs";
import"./chunk-7ROPK4GT.mjs";import"./chunk-RPYNGDXS.mjs";import"./chunk-3UDBCYJ3.mjs";import"./chunk-PBIFG33L.mjs";import{UsageError,asLines,gateLabel,init_common,init_errors,init_join,
init_words}from"./chunk-WIIVSZOI.mjs";init_common();init_load();init_errors();init_join();init_words();var FABLE_AGREED="Fable reviews in this clone, even where your plan bills it in usage credits. `/tribunal:setup --no-fable` takes that back.";async function setup(repo,host="\
claude",args=""){let choice=args.trim().toLowerCase();if(!/^((--)?(no-)?fable)?$/.test(choice))throw new UsageError("Say /tribunal:setup alone, or with --fable or --no-fable.");choice&&setFableConsent(
repo,!choice.includes("no-"));let config=loadConfig(repo),seats=resolvePanel(host,config).filter(asksFableUnnamed),fable=seats.map(fitToAccount(repo,{host,config,reuses:!1})).some(({withheld})=>withheld)?
FABLE_OFFER:seats.length>0&&hasAgreedToFable(repo)&&FABLE_AGREED,gates=projectGates(repo,config);if(gates.length===0)return asLines("No build, lint or test gate was detected. Name them in .tribunal.ya\
ml.",fable);approve(repo,gates);let lines=(await describeGates(gates,await projectMasker(repo))).map(gate=>`  ${gateLabel(gate)}${gate.code?`: skipped, ${gate.reason}`:""}`);return asLines("The automa\
tic review may now run these gates in this clone:",lines,fable)}export{setup};
