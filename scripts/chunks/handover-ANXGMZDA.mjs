import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{leaveHandover}from"./chunk-NQWINPIX.mjs";import{scopeOf}from"./chunk-7545NTWN.mjs";import{projectMasker}from"./chunk-RY6LZW56.mjs";import"./chunk-EZ3AJ4J3.mjs";import"./chunk-QJOXJIFA.mjs";
import"./chunk-2KJSDFC5.mjs";import"./chunk-FMLKH55I.mjs";import"./chunk-ZLWXHFS7.mjs";import"./chunk-3EBHXJEY.mjs";import"./chunk-J6U7V34I.mjs";import"./chunk-7XBMWVZH.mjs";
import"./chunk-UIKJCKOG.mjs";import"./chunk-EAOG3OLI.mjs";import"./chunk-LR2AJIQW.mjs";import"./chunk-KN473K54.mjs";import"./chunk-P3J5YSXM.mjs";import"./chunk-O4G2YDFE.mjs";
import"./chunk-PEMOKYHY.mjs";import"./chunk-UTIN7FOU.mjs";import"./chunk-ZGHLWZBE.mjs";import"./chunk-T7TXVLEP.mjs";import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";
import"./chunk-XFXLQY3L.mjs";import"./chunk-P74ARZIS.mjs";import{UsageError}from"./chunk-SP44XY4W.mjs";import"./chunk-WGBFGCAW.mjs";async function handover(repo,options){let scope=scopeOf(process.cwd(),options);if(!scope)throw new UsageError("A handover needs the task and its plan. Give them with --scope or --scope-file.");return leaveHandover(
repo,await(await projectMasker(repo)).mask(scope)),"Handed over. The review starts when the agent in this worktree next stops."}export{handover};
