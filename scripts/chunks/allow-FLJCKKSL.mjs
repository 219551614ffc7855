import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{writeUserFile}from"./chunk-Q6WEX5OH.mjs";import{blockedFingerprints}from"./chunk-IMI4CQRF.mjs";import{GATE_NAMES}from"./chunk-QG7J247R.mjs";import"./chunk-JZNRA7EY.mjs";import"./chunk-M4YY3CXI.mjs";
import"./chunk-I2AXNDBF.mjs";import"./chunk-LGIHSOV7.mjs";import"./chunk-EB65ZIDF.mjs";import{init_load,init_parse,isWindowsPath,loadConfig,parseSettings}from"./chunk-SK7GEHBU.mjs";
import{require_dist}from"./chunk-6QODB44M.mjs";import"./chunk-34XZ2PLF.mjs";import{init_user_files,readUserFile}from"./chunk-4QTCE3GL.mjs";import"./chunk-5WNOIQXC.mjs";import{SECRET_SCAN}from"./chunk-I46IK32L.mjs";
import"./chunk-2ENJVG6K.mjs";import{SETTINGS_FILES,UsageError,__toESM,count,findReport,inBytes,init_common,init_errors,init_file_kinds,init_join,init_limits,init_plain,init_reports,init_words,oneLine,
withCommas,withSpaces}from"./chunk-CSTESHXX.mjs";init_common();var import_yaml=__toESM(require_dist(),1);init_load();init_parse();import{readFileSync}from"node:fs";import{join,sep}from"node:path";init_plain();init_reports();init_errors();init_user_files();init_file_kinds();init_join();init_limits();init_words();var LISTS=["allowSecrets","allowSecretsIn","allowRedGates"],USAGE="Say what to allow: `allow FINGERPRINT`, `allow --path PATTERN`, `allow --all` or `allow --red GATE`.";function allow(repo,fingerprints,options){
let{path:patterns=[],all,red=[]}=options;if(fingerprints.length+patterns.length+red.length===0&&!all)throw new UsageError(USAGE);let config=loadConfig(repo),allowed={allowSecrets:[...new Set([...fingerprints.
map(checkFingerprint),...all?latestBlocked(repo):[]])],allowSecretsIn:[...new Set(patterns.map(pattern=>checkPattern(repo,pattern)))],allowRedGates:[...new Set(red.map(gate=>checkGate(config,gate)))]},
added=key=>allowed[key].filter(value=>!config[key].includes(value)),name=config.file??SETTINGS_FILES[0];if(LISTS.flatMap(added).length===0)return{allowed,text:`${name} allows that already.`};let file=join(
repo.root,name),edited=readUserFile(file,2e5)??"";for(let key of LISTS)edited=addToList(edited,key,config[key],added(key));if(parseSettings(edited,`${name} was left alone, as the edit would break it. \
Add the allowance by hand`,()=>[]),config.file&&readFileSync(file).includes(`\r
`)&&(edited=edited.replaceAll(`
`,`\r
`)),Buffer.byteLength(edited)>2e5)throw new UsageError(`${name} would pass its limit of ${inBytes(2e5)}. Allow by --path instead.`);writeUserFile(file,edited,config.file?"w":"wx");let secrets=withCommas(
added("allowSecrets").length>0&&count(added("allowSecrets").length,"fingerprint"),added("allowSecretsIn").map(pattern=>`secrets in ${oneLine(pattern)}`)),gates=added("allowRedGates").map(gate=>`${name}\
 now allows the ${gate} gate to fail as it does on the base. A new failure may hide behind that.`),sentences=withSpaces(secrets&&`${name} now allows ${secrets}. They stay masked.`,gates);return{allowed,
text:`${sentences} Review again for a new verdict.`}}function checkGate({gates},name){let names=[...new Set([...GATE_NAMES,...Object.keys(gates)])].filter(each=>each!==SECRET_SCAN);if(names.includes(name))
return name;throw new UsageError(`--red takes the name of a gate that runs a command: ${names.join(", ")}.`)}function checkFingerprint(word,index){if(/^s[\da-f]{16}$/.test(word))return word;throw new UsageError(
`Argument ${index+1} is not a fingerprint, which is an s and 16 hex digits. Copy one from \`tribunal show\`. For a file, use --path, and quote a pattern that holds a \`*\`.`)}function checkPattern({root},pattern){
let isOutside=pattern.startsWith("../")||pattern.startsWith(join(root,sep));if(pattern.trim()&&!isOutside&&!isWindowsPath(pattern))return pattern;throw new UsageError("--path takes a pattern from the \
repository's root, such as `seeds/**`.")}function latestBlocked(repo){let report=findReport(repo,void 0,message=>{throw new UsageError(`${message} Review again before you allow its secrets.`)}),fingerprints=blockedFingerprints(
report.gates);if(fingerprints.length>0)return fingerprints;throw new UsageError("The latest review blocked on no secret, so --all has nothing to allow. Review again first.")}function addToList(settings,key,present,added){
if(added.length===0)return settings;let text=settings===""||settings.endsWith(`
`)?settings:`${settings}
`,insert=(piece,at2,upTo2=at2)=>text.slice(0,at2)+piece+text.slice(upTo2),indentAt=at2=>/^ */.exec(text.slice(text.lastIndexOf(`
`,at2)+1))?.[0]??"",inline=values=>values.map(value=>JSON.stringify(value)).join(", "),block=(values,indent)=>(0,import_yaml.stringify)(values,{lineWidth:0}).replace(/^(?=.)/gm,indent),all=[...present,
...added],{contents,directives}=(0,import_yaml.parseDocument)(text),map=(0,import_yaml.isMap)(contents)?contents:void 0,pair=map?.items.find(item=>(0,import_yaml.isScalar)(item.key)&&item.key.value===
key);if(!pair){if(map?.flow)return insert(`"${key}": [${inline(all)}]${map.items.length>0?",":""}`,map.range[0]+1);let indent=map?indentAt(map.range[0]):"",end=directives.docEnd?text.lastIndexOf(`
...`)+1:text.length;return insert(`${indent}${key}:
${block(all,`${indent}  `)}`,end)}if((0,import_yaml.isSeq)(pair.value)){let{range,items,flow}=pair.value,end=items.at(-1)?.range[1];return end===void 0?insert(inline(added),range[0]+1):flow?insert(`, ${inline(
added)}`,end):insert(block(added,indentAt(range[0])),text.indexOf(`
`,end-1)+1)}let[at,upTo]=pair.value?.range??[pair.key.range[1],pair.key.range[1]];return insert(`${text[at-1]===":"?" ":""}[${inline(all)}]${text[upTo]==="#"?" ":""}`,at,upTo)}export{addToList,allow};
