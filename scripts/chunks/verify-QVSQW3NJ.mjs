import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{verify}from"./chunk-JF6RHIOZ.mjs";import{asJson,print,warn}from"./chunk-CBC42QP5.mjs";import"./chunk-OM3D3N66.mjs";import{targetOf}from"./chunk-ETDKF7UY.mjs";import"./chunk-H2X4VYBY.mjs";
import"./chunk-J2D4YSJ4.mjs";import"./chunk-SA2NGMNX.mjs";import"./chunk-UQOEYCS7.mjs";import"./chunk-UTIN7FOU.mjs";import"./chunk-AKVCINXG.mjs";import"./chunk-6OFBW7RF.mjs";
import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";import{UsageError}from"./chunk-QUP5EO5V.mjs";import"./chunk-5T6ZLHN5.mjs";import"./chunk-X4JQT6SP.mjs";import{oneLine}from"./chunk-7V35S2PJ.mjs";
import"./chunk-MMWVSS5U.mjs";import"./chunk-JOJ4VKYB.mjs";import"./chunk-ACM62VXO.mjs";import"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";async function verify2(repo,options){let target=targetOf(options),{tip}=options;if(tip!==void 0&&target.kind==="staged")throw new UsageError("--tip and --staged each name the tree. Give only one of th\
em.");let result=await verify(repo,tip===void 0?target:target.kind==="base"?{...target,tip}:{kind:"branch",tip});return result.warnings.forEach(warn),print(options.json?asJson({version:1,...result}):oneLine(
result.message)),result.verified?0:1}export{verify2 as verify};
