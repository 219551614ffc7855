import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{writeUserFile}from"./chunk-Q6WEX5OH.mjs";import{defaultHost}from"./chunk-GTFCCDBB.mjs";import{projectGates}from"./chunk-5VWCFPCI.mjs";import{resolvePanel}from"./chunk-JKTKSDMV.mjs";
import{offerBackends}from"./chunk-UC2EOVU7.mjs";import"./chunk-QG7J247R.mjs";import"./chunk-ZJ6TVES6.mjs";import"./chunk-MK5KMT45.mjs";import"./chunk-JZNRA7EY.mjs";import"./chunk-M4YY3CXI.mjs";
import"./chunk-I2AXNDBF.mjs";import"./chunk-RKC6JXS3.mjs";import"./chunk-LGIHSOV7.mjs";import"./chunk-EB65ZIDF.mjs";import{init_load,loadConfig}from"./chunk-SK7GEHBU.mjs";import"./chunk-6QODB44M.mjs";
import"./chunk-34XZ2PLF.mjs";import"./chunk-4QTCE3GL.mjs";import"./chunk-5WNOIQXC.mjs";import"./chunk-5ZA6EDZU.mjs";import"./chunk-MSURYDEP.mjs";import"./chunk-I46IK32L.mjs";
import{groupBy,unique}from"./chunk-2ENJVG6K.mjs";import{HOST_NAMES,SETTINGS_FILES,UsageError,asLines,gateLabel,init_common,init_errors,init_file_kinds,init_hosts,init_join,init_plain,init_plugin_root,
init_words,oneLine,pluginPath}from"./chunk-CSTESHXX.mjs";init_common();init_hosts();init_load();import{existsSync,readFileSync}from"node:fs";import{homedir}from"node:os";import{basename,join,sep}from"node:path";init_plain();init_errors();init_plugin_root();init_file_kinds();init_join();init_words();var SCHEMA="./node_modules/tribunal/schemas/settings.schema.json",WORKFLOWS=[".github/workflows/review.yml",".github/workflows/review-comments.yml"],MAX_GATES_LISTED=30,PYTHON="uses: actions/setup-pyt\
hon@v6",withPip=args=>[PYTHON,`run: pip install ${args}`],INSTALLS=[{"pnpm-lock.yaml":["run: npm install -g pnpm && pnpm install --frozen-lockfile"],"yarn.lock":["run: corepack enable && yarn install \
--frozen-lockfile"],"bun.lock":["run: npm install -g bun && bun install --frozen-lockfile"],"bun.lockb":["run: npm install -g bun && bun install --frozen-lockfile"],"package-lock.json":["run: npm ci"],
"package.json":["run: npm install --no-package-lock"]},{"uv.lock":["run: pipx install uv && uv sync --locked"],"poetry.lock":["run: pipx install poetry && poetry install"],Pipfile:["run: pipx install \
pipenv && pipenv install --dev"],"requirements-dev.txt":withPip("pytest -r requirements-dev.txt"),"requirements.txt":withPip("pytest -r requirements.txt"),"pyproject.toml":withPip("pytest -e ."),"setu\
p.py":withPip("pytest -e .")},{"go.mod":["run: go mod download"]},{"Cargo.toml":["run: cargo fetch"]}];function init(repo,{ci}={}){let has=(...path)=>existsSync(join(repo.root,...path)),create=(name,text)=>(writeUserFile(
join(repo.root,name),text,"wx"),oneLine(join(repo.root,name))),existing=(ci?WORKFLOWS:SETTINGS_FILES).find(name=>has(name));if(existing)throw new UsageError(`${existing} is already there and was left \
alone. Edit it, or delete it first.`);let config=loadConfig(repo),gates=projectGates(repo,config);if(ci)return`Wrote ${WORKFLOWS.map(name=>create(name,workflow(name,installSteps(gates,has)))).join(" a\
nd ")}. Before you commit them:
  1. In place of OWNER/tribunal@main, put the repository that you have Tribunal from, and a commit of it.
  2. Add the secret ANTHROPIC_API_KEY to this repository.
  3. Check that the job \`gates\` installs all that your build, lint and tests need.
To only advise at first, set \`fail-on: never\` in both of its jobs. Later, require the check \`review\`.`;let isPortable=({run,skip=""})=>[repo.root,homedir()].every(dir=>!(run+skip).includes(dir+sep)),
forEditors=has(SCHEMA)&&`# yaml-language-server: $schema=${SCHEMA}`,file=create(SETTINGS_FILES[0],asLines(forEditors,settingsTemplate(gates.filter(isPortable),config))),offers=offerBackends(resolvePanel(
defaultHost(),config));return asLines(`Wrote ${file}. It is all comments, so nothing changes until you edit it.`,offers)}function workflow(path,install){return readFileSync(pluginPath("examples",basename(
path)),"utf8").replace(/^# Copy to .*\r?\n/,"").replace(/^ +- run: npm ci\r?\n/m,()=>install)}function installSteps(gates,has){let dirs=unique(gates.map(({dir})=>dir));return INSTALLS.map(byFile=>{let stepsIn=dir=>{
let[,steps=[]]=Object.entries(byFile).find(([file])=>has(dir,file))??[],place=dir==="."?"":`        working-directory: ${JSON.stringify(dir)}
`;return steps.map(step=>`      - ${step}
${step===PYTHON?"":place}`).join("")};return stepsIn(".")||dirs.map(stepsIn).join("")}).join("")}function settingsTemplate(gates,defaults){return`## Tribunal's settings. All are optional: take away a \
single # to use one.

## Gates pass before any model is called. Left unnamed, build, lint and test are detected from
## the manifest nearest to each changed file. A gate named here always runs, from the root.
## \`false\` turns one off, and \`{ run: COMMAND, timeout: SECONDS }\` gives it more time.
# gates:
${gateLines(gates)}

## The reviewers and triage. In a list of models, the next is asked when one is unavailable.
## \`false\` removes a reviewer, \`{ via: codex }\` has another program called for it, and with
## \`{ paths: ["db/**"] }\` it is called only when those files change.
# panel:
${seatLines(defaults)}

## When an agent's stop starts a review: changes, plans or off.
# auto: ${defaults.auto}

## Whether blockers go to the agent at once (auto), or wait for /tribunal:fix (ask).
# fix: auto

## Unplanned changes of fewer lines wait for more.
# minLines: ${defaults.minLines}

## The most reviews of one task.
# rounds: ${defaults.rounds}

## Limits on spending, such as { usd: 2, usdPerDay: 20, tokens: 400000 }. usd and tokens are for one review.
# budget: {}

## Files that no reviewer reads, such as "vendor/**".
# ignore: []
`}function gateLines(gates){if(gates.length===0)return"##  None was detected. One of your own looks like `test: make check`.";let lines=gates.slice(0,MAX_GATES_LISTED).map(({name,run,dir,env={},skip})=>{
if(gates.filter(other=>other.name===name).length===1&&dir==="."&&!skip&&Object.keys(env).length===0)return`#   ${name}: ${JSON.stringify(run)}`;let label=gateLabel({name,command:run,dir:dir==="."?void 0:
dir});return`##  ${oneLine(`Detected: the ${label}${skip?`, skipped: ${skip}`:""}.`)}`});return asLines(lines,gates.length>lines.length&&"##  `tribunal doctor` lists the rest.")}function seatLines(config){
let seats=HOST_NAMES.flatMap(host=>resolvePanel(host,config).map(seat=>({...seat,host}))),lines=[...groupBy(seats,({name})=>name)].map(([name,ofHosts])=>{let models=ofHosts.map(({host,models:models2})=>`${host}\
: [${models2.join(", ")}]`);return`#   ${name}: { model: { ${models.join(", ")} } }`});return asLines(lines)}export{init};
