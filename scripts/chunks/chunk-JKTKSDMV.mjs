import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{installCommand}from"./chunk-UC2EOVU7.mjs";import{findProgram}from"./chunk-I2AXNDBF.mjs";import{init_selection,matchPatterns}from"./chunk-LGIHSOV7.mjs";import{explain,init_parse,init_settings_checks,
isSeatSettings}from"./chunk-SK7GEHBU.mjs";import{require_dist}from"./chunk-6QODB44M.mjs";import{HOST_NAMES,REQUIREMENTS,TRIAGE,UsageError,__commonJS,__require,__toESM,init_common,init_errors,
init_finding,init_hosts,init_once,init_plugin_root,init_requirements,messageOf,once,pluginPath}from"./chunk-CSTESHXX.mjs";var require_kind_of=__commonJS({"node_modules/.pnpm/kind-of@6.0.3/node_modules/kind-of/index.js"(exports2,module2){init_common();var toString=Object.prototype.toString;module2.exports=function(val){if(val===
void 0)return"undefined";if(val===null)return"null";var type=typeof val;if(type==="boolean")return"boolean";if(type==="string")return"string";if(type==="number")return"number";if(type==="symbol")return"\
symbol";if(type==="function")return isGeneratorFn(val)?"generatorfunction":"function";if(isArray(val))return"array";if(isBuffer(val))return"buffer";if(isArguments(val))return"arguments";if(isDate(val))
return"date";if(isError(val))return"error";if(isRegexp(val))return"regexp";switch(ctorName(val)){case"Symbol":return"symbol";case"Promise":return"promise";case"WeakMap":return"weakmap";case"WeakSet":return"\
weakset";case"Map":return"map";case"Set":return"set";case"Int8Array":return"int8array";case"Uint8Array":return"uint8array";case"Uint8ClampedArray":return"uint8clampedarray";case"Int16Array":return"int\
16array";case"Uint16Array":return"uint16array";case"Int32Array":return"int32array";case"Uint32Array":return"uint32array";case"Float32Array":return"float32array";case"Float64Array":return"float64array"}
if(isGeneratorObj(val))return"generator";switch(type=toString.call(val),type){case"[object Object]":return"object";case"[object Map Iterator]":return"mapiterator";case"[object Set Iterator]":return"se\
titerator";case"[object String Iterator]":return"stringiterator";case"[object Array Iterator]":return"arrayiterator"}return type.slice(8,-1).toLowerCase().replace(/\s/g,"")};function ctorName(val){return typeof val.
constructor=="function"?val.constructor.name:null}function isArray(val){return Array.isArray?Array.isArray(val):val instanceof Array}function isError(val){return val instanceof Error||typeof val.message==
"string"&&val.constructor&&typeof val.constructor.stackTraceLimit=="number"}function isDate(val){return val instanceof Date?!0:typeof val.toDateString=="function"&&typeof val.getDate=="function"&&typeof val.
setDate=="function"}function isRegexp(val){return val instanceof RegExp?!0:typeof val.flags=="string"&&typeof val.ignoreCase=="boolean"&&typeof val.multiline=="boolean"&&typeof val.global=="boolean"}function isGeneratorFn(name,val){
return ctorName(name)==="GeneratorFunction"}function isGeneratorObj(val){return typeof val.throw=="function"&&typeof val.return=="function"&&typeof val.next=="function"}function isArguments(val){try{if(typeof val.
length=="number"&&typeof val.callee=="function")return!0}catch(err){if(err.message.indexOf("callee")!==-1)return!0}return!1}function isBuffer(val){return val.constructor&&typeof val.constructor.isBuffer==
"function"?val.constructor.isBuffer(val):!1}}});var require_is_extendable=__commonJS({"node_modules/.pnpm/is-extendable@0.1.1/node_modules/is-extendable/index.js"(exports2,module2){"use strict";init_common();module2.exports=function(val){return typeof val<
"u"&&val!==null&&(typeof val=="object"||typeof val=="function")}}});var require_extend_shallow=__commonJS({"node_modules/.pnpm/extend-shallow@2.0.1/node_modules/extend-shallow/index.js"(exports2,module2){"use strict";init_common();var isObject=require_is_extendable();
module2.exports=function(o){isObject(o)||(o={});for(var len=arguments.length,i=1;i<len;i++){var obj=arguments[i];isObject(obj)&&assign(o,obj)}return o};function assign(a,b){for(var key in b)hasOwn(b,key)&&
(a[key]=b[key])}function hasOwn(obj,key){return Object.prototype.hasOwnProperty.call(obj,key)}}});var require_section_matter=__commonJS({"node_modules/.pnpm/section-matter@1.0.0/node_modules/section-matter/index.js"(exports2,module2){"use strict";init_common();var typeOf=require_kind_of(),extend=require_extend_shallow();
module2.exports=function(input,options2){typeof options2=="function"&&(options2={parse:options2});var file=toObject(input),defaults={section_delimiter:"---",parse:identity},opts=extend({},defaults,options2),
delim=opts.section_delimiter,lines=file.content.split(/\r?\n/),sections=null,section=createSection(),content=[],stack=[];function initSections(val){file.content=val,sections=[],content=[]}function closeSection(val){
stack.length&&(section.key=getKey(stack[0],delim),section.content=val,opts.parse(section,sections),sections.push(section),section=createSection(),content=[],stack=[])}for(var i=0;i<lines.length;i++){var line=lines[i],
len=stack.length,ln=line.trim();if(isDelimiter(ln,delim)){if(ln.length===3&&i!==0){if(len===0||len===2){content.push(line);continue}stack.push(ln),section.data=content.join(`
`),content=[];continue}sections===null&&initSections(content.join(`
`)),len===2&&closeSection(content.join(`
`)),stack.push(ln);continue}content.push(line)}return sections===null?initSections(content.join(`
`)):closeSection(content.join(`
`)),file.sections=sections,file};function isDelimiter(line,delim){return!(line.slice(0,delim.length)!==delim||line.charAt(delim.length+1)===delim.slice(-1))}function toObject(input){if(typeOf(input)!==
"object"&&(input={content:input}),typeof input.content!="string"&&!isBuffer(input.content))throw new TypeError("expected a buffer or string");return input.content=input.content.toString(),input.sections=
[],input}function getKey(val,delim){return val?val.slice(delim.length).trim():""}function createSection(){return{key:"",data:"",content:""}}function identity(val){return val}function isBuffer(val){return val&&
val.constructor&&typeof val.constructor.isBuffer=="function"?val.constructor.isBuffer(val):!1}}});var require_js_yaml=__commonJS({"unused:js-yaml"(exports2){init_common();exports2.safeLoad=exports2.safeDump=()=>{}}});var require_engines=__commonJS({"node_modules/.pnpm/gray-matter@4.0.3/node_modules/gray-matter/lib/engines.js"(exports,module){"use strict";init_common();var yaml=require_js_yaml(),engines=exports=module.
exports;engines.yaml={parse:yaml.safeLoad.bind(yaml),stringify:yaml.safeDump.bind(yaml)};engines.json={parse:JSON.parse.bind(JSON),stringify:function(obj,options2){let opts=Object.assign({replacer:null,
space:2},options2);return JSON.stringify(obj,opts.replacer,opts.space)}};engines.javascript={parse:function parse(str,options,wrap){try{return wrap!==!1&&(str=`(function() {
return `+str.trim()+`;
}());`),eval(str)||{}}catch(err){if(wrap!==!1&&/(unexpected|identifier)/i.test(err.message))return parse(str,options,!1);throw new SyntaxError(err)}},stringify:function(){throw new Error("stringifying\
 JavaScript is not supported")}}}});var require_strip_bom_string=__commonJS({"node_modules/.pnpm/strip-bom-string@1.0.0/node_modules/strip-bom-string/index.js"(exports2,module2){"use strict";init_common();module2.exports=function(str2){
return typeof str2=="string"&&str2.charAt(0)==="\uFEFF"?str2.slice(1):str2}}});var require_utils=__commonJS({"node_modules/.pnpm/gray-matter@4.0.3/node_modules/gray-matter/lib/utils.js"(exports2){"use strict";init_common();var stripBom=require_strip_bom_string(),typeOf=require_kind_of();
exports2.define=function(obj,key,val){Reflect.defineProperty(obj,key,{enumerable:!1,configurable:!0,writable:!0,value:val})};exports2.isBuffer=function(val){return typeOf(val)==="buffer"};exports2.isObject=
function(val){return typeOf(val)==="object"};exports2.toBuffer=function(input){return typeof input=="string"?Buffer.from(input):input};exports2.toString=function(input){if(exports2.isBuffer(input))return stripBom(
String(input));if(typeof input!="string")throw new TypeError("expected input to be a string or buffer");return stripBom(input)};exports2.arrayify=function(val){return val?Array.isArray(val)?val:[val]:
[]};exports2.startsWith=function(str2,substr,len){return typeof len!="number"&&(len=substr.length),str2.slice(0,len)===substr}}});var require_defaults=__commonJS({"node_modules/.pnpm/gray-matter@4.0.3/node_modules/gray-matter/lib/defaults.js"(exports2,module2){"use strict";init_common();var engines2=require_engines(),utils=require_utils();
module2.exports=function(options2){let opts=Object.assign({},options2);return opts.delimiters=utils.arrayify(opts.delims||opts.delimiters||"---"),opts.delimiters.length===1&&opts.delimiters.push(opts.
delimiters[0]),opts.language=(opts.language||opts.lang||"yaml").toLowerCase(),opts.engines=Object.assign({},engines2,opts.parsers,opts.engines),opts}}});var require_engine=__commonJS({"node_modules/.pnpm/gray-matter@4.0.3/node_modules/gray-matter/lib/engine.js"(exports2,module2){"use strict";init_common();module2.exports=function(name,options2){let engine=options2.
engines[name]||options2.engines[aliase(name)];if(typeof engine>"u")throw new Error('gray-matter engine "'+name+'" is not registered');return typeof engine=="function"&&(engine={parse:engine}),engine};
function aliase(name){switch(name.toLowerCase()){case"js":case"javascript":return"javascript";case"coffee":case"coffeescript":case"cson":return"coffee";case"yaml":case"yml":return"yaml";default:return name}}}});var require_stringify=__commonJS({"node_modules/.pnpm/gray-matter@4.0.3/node_modules/gray-matter/lib/stringify.js"(exports2,module2){"use strict";init_common();var typeOf=require_kind_of(),getEngine=require_engine(),
defaults=require_defaults();module2.exports=function(file,data,options2){if(data==null&&options2==null)switch(typeOf(file)){case"object":data=file.data,options2={};break;case"string":return file;default:
throw new TypeError("expected file to be a string or object")}let str2=file.content,opts=defaults(options2);if(data==null){if(!opts.data)return file;data=opts.data}let language=file.language||opts.language,
engine=getEngine(language,opts);if(typeof engine.stringify!="function")throw new TypeError('expected "'+language+'.stringify" to be a function');data=Object.assign({},file.data,data);let open=opts.delimiters[0],
close=opts.delimiters[1],matter2=engine.stringify(data,options2).trim(),buf="";return matter2!=="{}"&&(buf=newline(open)+newline(matter2)+newline(close)),typeof file.excerpt=="string"&&file.excerpt!==
""&&str2.indexOf(file.excerpt.trim())===-1&&(buf+=newline(file.excerpt)+newline(close)),buf+newline(str2)};function newline(str2){return str2.slice(-1)!==`
`?str2+`
`:str2}}});var require_excerpt=__commonJS({"node_modules/.pnpm/gray-matter@4.0.3/node_modules/gray-matter/lib/excerpt.js"(exports2,module2){"use strict";init_common();var defaults=require_defaults();module2.exports=
function(file,options2){let opts=defaults(options2);if(file.data==null&&(file.data={}),typeof opts.excerpt=="function")return opts.excerpt(file,opts);let sep=file.data.excerpt_separator||opts.excerpt_separator;
if(sep==null&&(opts.excerpt===!1||opts.excerpt==null))return file;let delimiter=typeof opts.excerpt=="string"?opts.excerpt:sep||opts.delimiters[0],idx=file.content.indexOf(delimiter);return idx!==-1&&
(file.excerpt=file.content.slice(0,idx)),file}}});var require_to_file=__commonJS({"node_modules/.pnpm/gray-matter@4.0.3/node_modules/gray-matter/lib/to-file.js"(exports2,module2){"use strict";init_common();var typeOf=require_kind_of(),stringify=require_stringify(),
utils=require_utils();module2.exports=function(file){return typeOf(file)!=="object"&&(file={content:file}),typeOf(file.data)!=="object"&&(file.data={}),file.contents&&file.content==null&&(file.content=
file.contents),utils.define(file,"orig",utils.toBuffer(file.content)),utils.define(file,"language",file.language||""),utils.define(file,"matter",file.matter||""),utils.define(file,"stringify",function(data,options2){
return options2&&options2.language&&(file.language=options2.language),stringify(file,data,options2)}),file.content=utils.toString(file.content),file.isEmpty=!1,file.excerpt="",file}}});var require_parse=__commonJS({"node_modules/.pnpm/gray-matter@4.0.3/node_modules/gray-matter/lib/parse.js"(exports2,module2){"use strict";init_common();var getEngine=require_engine(),defaults=require_defaults();
module2.exports=function(language,str2,options2){let opts=defaults(options2),engine=getEngine(language,opts);if(typeof engine.parse!="function")throw new TypeError('expected "'+language+'.parse" to be\
 a function');return engine.parse(str2,opts)}}});var require_gray_matter=__commonJS({"node_modules/.pnpm/gray-matter@4.0.3/node_modules/gray-matter/index.js"(exports2,module2){"use strict";init_common();var fs=__require("fs"),sections=require_section_matter(),
defaults=require_defaults(),stringify=require_stringify(),excerpt=require_excerpt(),engines2=require_engines(),toFile=require_to_file(),parse4=require_parse(),utils=require_utils();function matter2(input,options2){
if(input==="")return{data:{},content:input,excerpt:"",orig:input};let file=toFile(input),cached=matter2.cache[file.content];if(!options2){if(cached)return file=Object.assign({},cached),file.orig=cached.
orig,file;matter2.cache[file.content]=file}return parseMatter(file,options2)}function parseMatter(file,options2){let opts=defaults(options2),open=opts.delimiters[0],close=`
`+opts.delimiters[1],str2=file.content;opts.language&&(file.language=opts.language);let openLen=open.length;if(!utils.startsWith(str2,open,openLen))return excerpt(file,opts),file;if(str2.charAt(openLen)===
open.slice(-1))return file;str2=str2.slice(openLen);let len=str2.length,language=matter2.language(str2,opts);language.name&&(file.language=language.name,str2=str2.slice(language.raw.length));let closeIndex=str2.
indexOf(close);return closeIndex===-1&&(closeIndex=len),file.matter=str2.slice(0,closeIndex),file.matter.replace(/^\s*#[^\n]+/gm,"").trim()===""?(file.isEmpty=!0,file.empty=file.content,file.data={}):
file.data=parse4(file.language,file.matter,opts),closeIndex===len?file.content="":(file.content=str2.slice(closeIndex+close.length),file.content[0]==="\r"&&(file.content=file.content.slice(1)),file.content[0]===
`
`&&(file.content=file.content.slice(1))),excerpt(file,opts),(opts.sections===!0||typeof opts.section=="function")&&sections(file,opts.section),file}matter2.engines=engines2;matter2.stringify=function(file,data,options2){
return typeof file=="string"&&(file=matter2(file,options2)),stringify(file,data,options2)};matter2.read=function(filepath,options2){let str2=fs.readFileSync(filepath,"utf8"),file=matter2(str2,options2);
return file.path=filepath,file};matter2.test=function(str2,options2){return utils.startsWith(str2,defaults(options2).delimiters[0])};matter2.language=function(str2,options2){let open=defaults(options2).
delimiters[0];matter2.test(str2)&&(str2=str2.slice(open.length));let language=str2.slice(0,str2.search(/\r?\n/));return{raw:language,name:language?language.trim():""}};matter2.cache={};matter2.clearCache=
function(){matter2.cache={}};module2.exports=matter2}});init_common();var import_yaml2=__toESM(require_dist(),1);init_selection();init_hosts();init_parse();init_settings_checks();init_finding();init_requirements();init_errors();init_plugin_root();import{readFileSync}from"node:fs";
import{basename}from"node:path";init_once();init_common();var import_gray_matter=__toESM(require_gray_matter(),1),import_yaml=__toESM(require_dist(),1);init_errors();function refuseCode(){throw new Error("only YAML is read")}function parseFrontMatter(source){
let plain=source.replaceAll("\xA0"," ").replace(/(?<=^|[\s[,])[“‘]([^"“”‘’\n]*)[”’](?=[\],]| *$)/gm,'"$1"'),data=(0,import_yaml.parse)(plain)??{};if(typeof data!="object"||Array.isArray(
data))throw new Error("its lines must read `key: value`");return data}function parseAgentFile(text,name){try{let whole=text.replaceAll(`\r
`,`
`).trimStart();if(/^---\s/.test(whole)&&!whole.includes(`
---`))throw new Error("no line `---` closes it");let{data,content}=(0,import_gray_matter.default)(whole,{engines:{yaml:parseFrontMatter,javascript:refuseCode}});return{frontMatter:data,body:content.trim()}}catch(error){
let[cause]=messageOf(error).split(`
`);throw new UsageError(`The front matter of ${name} cannot be read (${cause}). Fix or remove it.`)}}var DEFAULT_TIMEOUT_SECONDS=900,CONTRACT_MARK=`<!-- contract -->

`,readBuiltIn=name=>readFileSync(pluginPath("agents",name),"utf8"),usualPanels=once(()=>(0,import_yaml2.parse)(readBuiltIn("panel.yaml"))),roleOf=name=>name===TRIAGE||name===REQUIREMENTS?name:"reviewe\
r";function resolvePanel(host,config){let panel=[...Object.keys({...usualPanels()[host].seats,...config.panel}).filter(name=>roleOf(name)==="reviewer"),TRIAGE].flatMap(name=>{let given=config.panel[name]??
{};return given&&resolveSeat(name,given,host,config)||[]});if(panel.length<2)throw new UsageError(`${config.file} removes every reviewer. Leave at least one.`);return panel}function requirementsSeat(host,config){
let{[REQUIREMENTS]:own,quality={}}=config.panel,hasModels=quality!==!1&&!quality.command;if(own===!1||own===void 0&&!hasModels)return;let{via,model,effort,timeout}=hasModels&&!own?.command&&!own?.via?
quality:{};return resolveSeat(REQUIREMENTS,{via,model,effort,timeout,...own,paths:void 0},host,config)}function resolveSeat(name,given,host,config){let file=readSeatFile(config.seatFiles[name],given.prompt),
{via=host,effort=file?.effort,timeout=DEFAULT_TIMEOUT_SECONDS,paths}=given,model=given.model??(HOST_NAMES.some(one=>one===via)?file?.model:void 0),asked=typeof model=="object"&&!Array.isArray(model)?model[via]:
model,command=given.command?.map(String),role=roleOf(name),isWanted=usualPanels()[host].seats[name]||asked||command||file||given.via||paths;if(role==="reviewer"&&!isWanted)return;let{seats,aliases}=usualPanels()[via],
usual=seats[name]??seats.quality,models=[asked??usual?.model??[]].flat().map(alias=>aliases?.[alias]??alias),commandModel=asked?models[0]??"":basename(command?.[0]??"");return{name,role,backend:command?
{via:"command",command}:via===host?{via}:{via,besideHost:!0},models:command?[commandModel]:models,hasUsualModels:!asked,effort:effort??usual?.effort,paths,isSpecialist:paths!==void 0||file!==void 0,instructions:instructionsOf(
name,file?.body),timeoutSeconds:timeout}}function readSeatFile(text,path=""){if(text===void 0)return;let{frontMatter,body}=parseAgentFile(text,path);if(body==="")throw new UsageError(`${path} is empty\
. Write in it what the seat should look for.`);let settings={model:frontMatter.model??void 0,effort:frontMatter.effort??void 0};if(isSeatSettings(settings))return{...settings,body};throw new UsageError(
`${path}, front matter: ${explain(isSeatSettings.errors??[])[0]?.message}`)}function instructionsOf(name,own){let file=`${own&&roleOf(name)==="reviewer"?"quality":name}.md`,[method="",contract=""]=parseAgentFile(
readBuiltIn(file),file).body.split(CONTRACT_MARK);return own?`# A seat of this project's own

Tribunal seat: ${name}

${own.replace(/^Tribunal seat: .*\n*/gm,"")}

${contract}`:method+contract}var pathsOf=patches=>[...new Set(patches.map(({path})=>path))];function sitsOn({paths},patches){let isMatch=paths&&matchPatterns(paths);return!isMatch||patches.some(({path,
oldPath=path})=>isMatch(path)||isMatch(oldPath))}function partOf(seats,patches,all=patches){let paths=new Set(pathsOf(patches)),own=all.filter(({path})=>paths.has(path));return{paths:[...paths],seats:seats.
filter(seat=>sitsOn(seat,own)).map(({name})=>name)}}function requirePrograms(seats,config,patches){for(let{name,backend}of seats.filter(seat=>patches.length>0&&sitsOn(seat,patches))){let line=config.viaLines?.[name];
if(backend.via==="command"||!line||findProgram(backend.via))continue;let advice=`Install it (${installCommand(backend.via)}) and log in, or take \`via\` off the ${name} seat.`;throw new UsageError(`${config.
file}, line ${line}: \`${backend.via}\` is not on PATH. ${advice}`)}}export{parseAgentFile,resolvePanel,requirementsSeat,pathsOf,partOf,requirePrograms};
