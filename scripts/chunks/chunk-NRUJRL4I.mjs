import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{requestOf}from"./chunk-GTFCCDBB.mjs";import{init_common,init_target,requireOneTarget}from"./chunk-CSTESHXX.mjs";init_common();init_target();async function prepareReview(repo,cwd,options,startedBy,signal){let{pr}=options;return pr===void 0?{request:requestOf(repo,cwd,options,startedBy)}:(requireOneTarget(options),(await import("./pull-request-BY22B5WO.mjs")).
openPullRequest(repo,cwd,{...options,pr},startedBy,signal))}export{prepareReview};
