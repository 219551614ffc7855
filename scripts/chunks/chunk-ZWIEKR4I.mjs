import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{__esm}from"./chunk-CSTESHXX.mjs";var package_default,init_package=__esm({"package.json"(){package_default={name:"tribunal",version:"0.2.0",description:"The review phase of a coding agent's work: gates, a panel of reviewers, and a tri\
age that code checks.",license:"MIT",type:"module",bin:{tribunal:"scripts/tribunal.mjs"},files:[".claude-plugin","CHANGELOG.md","agents","commands","docs","examples","extensions","hooks","plugin.json",
"schemas","scripts"],engines:{node:">=20.3"},scripts:{test:"biome check --error-on-warnings && tsc && tsx tools/bundle.ts --check && sh tools/offline.sh vitest run","test:pure":"vitest run .pure.test",
"test:proof":"TRIBUNAL_PROOF=1 sh tools/offline.sh vitest run","test:rules":"tsx tools/break-rules.ts",bundle:"tsx tools/bundle.ts",format:"biome check --write",demo:"tsx tools/demo.ts",reference:"tsx\
 tools/reference.ts && biome format --write docs/reference",picture:"tsx tools/demo/picture.ts",benchmark:"tsx tools/benchmark.ts",evaluate:"tsx tools/evaluate.ts"},pnpm:{onlyBuiltDependencies:["@anth\
ropic-ai/claude-code","esbuild"]},devDependencies:{"@anthropic-ai/claude-code":"2.1.358","@anthropic-ai/sandbox-runtime":"0.0.78","@biomejs/biome":"2.6.11","@github/copilot":"1.0.102","@microsoft/jest\
-sarif":"1.0.0-beta.0","@modelcontextprotocol/sdk":"1.32.3","@octokit/core":"6.1.6","@octokit/graphql-schema":"16.0.0","@octokit/openapi-types":"30.0.0","@octokit/plugin-paginate-rest":"11.6.0","@octo\
kit/plugin-retry":"7.2.1","@secretlint/core":"13.1.0","@secretlint/profiler":"13.1.0","@secretlint/secretlint-rule-preset-recommend":"13.1.0","@secretlint/types":"13.1.0","@types/cross-spawn":"6.0.6",
"@types/node":"^20.19.43","@types/picomatch":"4.0.3","@types/proper-lockfile":"4.1.4","@types/proxy-from-env":"1.0.4","@types/whatwg-encoding":"2.0.3","@types/which":"3.0.4",ajv:"8.20.0",atomically:"2\
.1.1","binary-extensions":"3.2.0",commander:"14.0.3","cross-spawn":"^7.1.2",diff:"10.0.1",esbuild:"0.28.2","fast-check":"4.11.1","fastest-levenshtein":"1.0.16",graphql:"16.15.0","gray-matter":"4.0.3",
jsonrepair:"3.15.0","linguist-languages":"9.6.0",mocha:"^11.8.0",nanospinner:"1.2.2","package-manager-detector":"1.10.0",picomatch:"4.0.7","proper-lockfile":"4.1.2","proxy-from-env":"1.1.0","smol-toml":"\
1.9.1",tsx:"4.23.16",typebox:"1.4.7",typescript:"7.1.2",unbash:"6.0.6",undici:"6.29.2",vitest:"4.1.12","whatwg-encoding":"3.1.1",which:"^5.0.0",yaml:"2.9.1"}}}});export{init_package,package_default};
