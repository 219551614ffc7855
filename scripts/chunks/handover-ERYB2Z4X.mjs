import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{leaveHandover}from"./chunk-R64IWWJQ.mjs";import{scopeOf}from"./chunk-TZQ4BBZY.mjs";import"./chunk-2KJSDFC5.mjs";import"./chunk-HICXTVW4.mjs";import"./chunk-ZLWXHFS7.mjs";
import"./chunk-ETDKF7UY.mjs";import"./chunk-H2X4VYBY.mjs";import"./chunk-J2D4YSJ4.mjs";import"./chunk-UOQC7V2R.mjs";import{createMasker}from"./chunk-QJOXJIFA.mjs";import"./chunk-SA2NGMNX.mjs";
import"./chunk-UQOEYCS7.mjs";import"./chunk-DQUQHROI.mjs";import"./chunk-O4G2YDFE.mjs";import"./chunk-DM2PPAXE.mjs";import"./chunk-UTIN7FOU.mjs";import"./chunk-JJCRMNFH.mjs";
import"./chunk-AKVCINXG.mjs";import"./chunk-P74ARZIS.mjs";import"./chunk-6OFBW7RF.mjs";import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";import{UsageError}from"./chunk-QUP5EO5V.mjs";
import"./chunk-WGBFGCAW.mjs";async function handover(repo,options){let scope=scopeOf(process.cwd(),options);if(!scope)throw new UsageError("A handover needs the task and its plan. Give them with --scope or --scope-file.");return leaveHandover(
repo,await createMasker().mask(scope)),"Handed over. The review starts when the agent in this worktree next stops."}export{handover};
