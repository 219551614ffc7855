import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{checkCommits,commitsOf,commitsOfReview,runSecretScan}from"./chunk-Z4RRRR2R.mjs";import"./chunk-IMI4CQRF.mjs";import"./chunk-CSKQMMVV.mjs";import"./chunk-MXGK6OXZ.mjs";import"./chunk-LGIHSOV7.mjs";
import"./chunk-EB65ZIDF.mjs";import"./chunk-SK7GEHBU.mjs";import"./chunk-6QODB44M.mjs";import"./chunk-34XZ2PLF.mjs";import"./chunk-4QTCE3GL.mjs";import"./chunk-5WNOIQXC.mjs";
import"./chunk-I46IK32L.mjs";import"./chunk-2ENJVG6K.mjs";import"./chunk-NWGYFDEL.mjs";import"./chunk-CSTESHXX.mjs";export{checkCommits,commitsOf,commitsOfReview,runSecretScan};
