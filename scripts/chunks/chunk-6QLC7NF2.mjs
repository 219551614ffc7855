import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{runProcess}from"./chunk-LHNJ3EKI.mjs";import{join}from"node:path";function runGateCommand(gate,root,limits){return runProcess({command:gate.run,cwd:join(root,gate.dir),env:{CI:"1",...gate.env},mergeOutput:!0,...limits})}export{runGateCommand};
