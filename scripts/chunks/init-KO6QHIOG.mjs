import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{projectGates}from"./chunk-MGG73GAA.mjs";import{resolvePanel}from"./chunk-X6INSCFH.mjs";import{describeGate}from"./chunk-QCVZN77A.mjs";import"./chunk-2KJSDFC5.mjs";import"./chunk-6QLC7NF2.mjs";
import"./chunk-FMLKH55I.mjs";import"./chunk-ZLWXHFS7.mjs";import"./chunk-7XBMWVZH.mjs";import{loadConfig}from"./chunk-5VXCB6MF.mjs";import{SETTINGS_FILES}from"./chunk-DKJNBXZN.mjs";
import"./chunk-QBIOWY5R.mjs";import"./chunk-3LZXD4BM.mjs";import"./chunk-EAOG3OLI.mjs";import{pluginPath}from"./chunk-JP3DA2UZ.mjs";import"./chunk-LHNJ3EKI.mjs";import"./chunk-KN473K54.mjs";
import"./chunk-PNP5XBAU.mjs";import{HOST_NAMES}from"./chunk-P3J5YSXM.mjs";import"./chunk-O4G2YDFE.mjs";import"./chunk-PEMOKYHY.mjs";import"./chunk-UTIN7FOU.mjs";import"./chunk-ZGHLWZBE.mjs";
import"./chunk-T7TXVLEP.mjs";import"./chunk-QWKKXCT6.mjs";import"./chunk-2VBU4KPR.mjs";import"./chunk-XFXLQY3L.mjs";import"./chunk-P74ARZIS.mjs";import{UsageError,messageOf}from"./chunk-SP44XY4W.mjs";
import{oneLine}from"./chunk-7V35S2PJ.mjs";import"./chunk-BIISKV35.mjs";import{gateLabel}from"./chunk-UQZGRBAL.mjs";import"./chunk-WGBFGCAW.mjs";import{existsSync,lstatSync,writeFileSync}from"node:fs";import{join}from"node:path";import{pathToFileURL}from"node:url";var MAX_GATES_LISTED=30;function settingsTemplate({schema,gates,panels,defaults}){return`# yaml-language-server: $schema=${schema}
## Tribunal's settings. All are optional: take away a single # to use one.
## The first line is for editors. It points at your copy of Tribunal, and can be deleted.

## Gates pass before any model is called. Left unnamed, build, lint and test are detected from
## the manifest nearest to each changed file. A gate named here always runs, from the root.
## \`false\` turns one off, and \`{ run: COMMAND, timeout: SECONDS }\` gives it more time.
# gates:
${gateLines(gates).join(`
`)}

## The panel as it sits now. In a list of models, the next stands in when one is unavailable.
## \`false\` unseats a reviewer, and \`{ command: [codex, exec, "-"] }\` seats any program.
# panel:
${seatLines(panels).join(`
`)}

## When an agent's stop starts a review: changes, plans or off.
# auto: ${defaults.auto}

## Unplanned changes of fewer lines wait for more.
# minLines: ${defaults.minLines}

## The most reviews of one task.
# rounds: ${defaults.rounds}

## Files that no reviewer reads, such as "vendor/**".
# ignore: []
`}function gateLines(gates){if(gates.length===0)return["##  None was detected. One of your own looks like `test: make check`."];let lines=gates.slice(0,MAX_GATES_LISTED).map(gate=>{let{name,run,dir,env={},
skip}=gate;return gates.every(other=>other===gate||other.name!==name)&&dir==="."&&!skip&&Object.keys(env).length===0?`#   ${name}: ${JSON.stringify(run)}`:`##  ${oneLine(`Detected: the ${gateLabel(describeGate(
gate))}${skip?`, skipped: ${skip}`:""}.`)}`});return gates.length>lines.length?[...lines,"##  `tribunal doctor` lists the rest."]:lines}function seatLines(panels){let modelsBySeat=new Map;for(let[host,
panel]of Object.entries(panels))for(let{name,models}of panel)modelsBySeat.set(name,[...modelsBySeat.get(name)??[],`${host}: [${models.join(", ")}]`]);return[...modelsBySeat].map(([name,models])=>`#   ${name}\
: { model: { ${models.join(", ")} } }`)}var SCHEMA="schemas/settings.schema.json";async function init(repo){let existing=SETTINGS_FILES.find(name=>lstatSync(join(repo.root,name),{throwIfNoEntry:!1}));if(existing)throw new UsageError(`${existing}\
 is already there and was left alone. Edit it, or delete it first.`);let defaults=loadConfig(repo),text=settingsTemplate({schema:schemaLocation(repo),gates:await projectGates(repo,defaults),panels:Object.
fromEntries(HOST_NAMES.map(host=>[host,resolvePanel(host,defaults)])),defaults}),file=join(repo.root,SETTINGS_FILES[0]);try{writeFileSync(file,text,{flag:"wx"})}catch(error){throw new UsageError(`Coul\
d not write ${file} (${messageOf(error)}). Mend that and try again.`)}return`Wrote ${oneLine(file)}. It is all comments, so nothing changes until you edit it.`}function schemaLocation({root}){let installed=`\
./node_modules/tribunal/${SCHEMA}`;return existsSync(join(root,installed))?installed:pathToFileURL(pluginPath(SCHEMA)).href}export{init};
