import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{FABLE_OFFER,asksFableUnnamed,fitToAccount}from"./chunk-UAHZISNP.mjs";import{approve,describeGates,projectGates}from"./chunk-5VWCFPCI.mjs";import{resolvePanel}from"./chunk-JKTKSDMV.mjs";
import"./chunk-UC2EOVU7.mjs";import"./chunk-QG7J247R.mjs";import"./chunk-ZJ6TVES6.mjs";import"./chunk-MK5KMT45.mjs";import"./chunk-JZNRA7EY.mjs";import"./chunk-M4YY3CXI.mjs";
import"./chunk-I2AXNDBF.mjs";import{projectMasker}from"./chunk-2JDIMK7R.mjs";import"./chunk-XJ53YV75.mjs";import"./chunk-LPJQ4PRV.mjs";import"./chunk-CSKQMMVV.mjs";import"./chunk-TY57RKRE.mjs";
import"./chunk-RKC6JXS3.mjs";import"./chunk-ILF5MPS5.mjs";import"./chunk-LGIHSOV7.mjs";import"./chunk-EB65ZIDF.mjs";import{init_load,loadConfig}from"./chunk-SK7GEHBU.mjs";import"./chunk-6QODB44M.mjs";
import"./chunk-34XZ2PLF.mjs";import"./chunk-4QTCE3GL.mjs";import"./chunk-5WNOIQXC.mjs";import{hasAgreedToFable,setFableConsent}from"./chunk-YVHLB2XH.mjs";import"./chunk-5ZA6EDZU.mjs";
import"./chunk-MSURYDEP.mjs";import"./chunk-I46IK32L.mjs";import"./chunk-2ENJVG6K.mjs";import"./chunk-NWGYFDEL.mjs";import{UsageError,asLines,gateLabel,init_common,init_errors,init_join,
init_words}from"./chunk-CSTESHXX.mjs";init_common();init_load();init_errors();init_join();init_words();var FABLE_AGREED="Fable reviews in this clone, even where your plan bills it in usage credits. `/tribunal:setup --no-fable` takes that back.";async function setup(repo,host="\
claude",args=""){let choice=args.trim().toLowerCase();if(!/^((--)?(no-)?fable)?$/.test(choice))throw new UsageError("Say /tribunal:setup alone, or with --fable or --no-fable.");choice&&setFableConsent(
repo,!choice.includes("no-"));let config=loadConfig(repo),seats=resolvePanel(host,config).filter(asksFableUnnamed),fable=seats.map(fitToAccount(repo,{host,config,reuses:!1})).some(({withheld})=>withheld)?
FABLE_OFFER:seats.length>0&&hasAgreedToFable(repo)&&FABLE_AGREED,gates=projectGates(repo,config);if(gates.length===0)return asLines("No build, lint or test gate was detected. Name them in .tribunal.ya\
ml.",fable);approve(repo,gates);let lines=(await describeGates(gates,await projectMasker(repo))).map(gate=>`  ${gateLabel(gate)}${gate.code?`: skipped, ${gate.reason}`:""}`);return asLines("The automa\
tic review may now run these gates in this clone:",lines,fable)}export{setup};
