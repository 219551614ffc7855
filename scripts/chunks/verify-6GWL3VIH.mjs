import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{verify}from"./chunk-4MQRDDR3.mjs";import{asJson,print,warn}from"./chunk-Q3T3QWYH.mjs";import"./chunk-PYVZ445I.mjs";import{targetOf}from"./chunk-3EBHXJEY.mjs";import"./chunk-J6U7V34I.mjs";
import"./chunk-7XBMWVZH.mjs";import"./chunk-UIKJCKOG.mjs";import"./chunk-KN473K54.mjs";import"./chunk-UTIN7FOU.mjs";import"./chunk-T7TXVLEP.mjs";import"./chunk-QWKKXCT6.mjs";
import"./chunk-2VBU4KPR.mjs";import"./chunk-XFXLQY3L.mjs";import{UsageError}from"./chunk-SP44XY4W.mjs";import"./chunk-IYXKJYHY.mjs";import{oneLine}from"./chunk-7V35S2PJ.mjs";import"./chunk-BIISKV35.mjs";
import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";async function verify2(repo,options){let target=targetOf(options),{tip}=options;if(tip!==void 0&&target.kind==="staged")throw new UsageError("--tip and --staged each name the tree. Give only one of th\
em.");let result=await verify(repo,tip===void 0?target:target.kind==="base"?{...target,tip}:{kind:"branch",tip});return result.warnings.forEach(warn),print(options.json?asJson({version:1,...result}):oneLine(
result.message)),result.verified?0:1}export{verify2 as verify};
