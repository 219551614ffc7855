import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{splitGlobs}from"./chunk-TCRVPFBI.mjs";import{parseAgentFile}from"./chunk-JKTKSDMV.mjs";import{init_private_files,isPrivateFile}from"./chunk-ILF5MPS5.mjs";import{require_picomatch}from"./chunk-EB65ZIDF.mjs";
import{init_objects,readFilesAs}from"./chunk-34XZ2PLF.mjs";import{init_user_files,plainLineEnds}from"./chunk-4QTCE3GL.mjs";import{decodeText,init_text,isLegibleProse}from"./chunk-5WNOIQXC.mjs";
import{__toESM,attempt,digest,git,init_attempt,init_common,init_digest,init_git,init_words,records,shorten}from"./chunk-CSTESHXX.mjs";init_common();var import_picomatch=__toESM(require_picomatch(),1);init_git();init_objects();init_private_files();import{posix}from"node:path";init_text();init_user_files();init_attempt();init_common();init_digest();init_words();function section(title,name,text){if(!text)return[];let tag=`${name}-${digest(text).slice(0,12)}`;return[`# ${title}
<${tag}>
${text.trimEnd()}
</${tag}>`]}var fileHeading=(path,note="")=>`==> ${JSON.stringify(path)}${note&&` (${note})`} <==`;function excerpt(text,ranges,radius=0){let lines=text.replace(/\n$/,"").split(`
`),shown=[],next=1;for(let{first,last}of ranges.toSorted((a,b)=>a.first-b.first))for(first-radius>next&&shown.length>0&&shown.push("\u2026"),next=Math.max(next,first-radius);next<=Math.min(last+radius,
lines.length);next++)shown.push(`${next}: ${shorten(lines[next-1]??"",500)}`);return shown.join(`
`)}function fitBudget(items,budgetChars){let fitted=new Map,room=budgetChars;for(let[index,item]of items.toSorted((a,b)=>a.size-b.size).entries()){let share=Math.min(room,Math.max(room/(items.length-index),
budgetChars/20));for(let form of room<100?[]:item.forms){let text=`${form().trimEnd()}
`;if(!(text.length>share)){fitted.set(item,text),room-=text.length;break}}}return items.map(item=>fitted.get(item)??"").join("")}var RULES_BUDGET_CHARS=24e3,MAX_IMPORT_DEPTH=5,MAX_IMPORTS_PER_FILE=100,CODE=/^[ \t]*(```|~~~)[\s\S]*?^[ \t]*\1|`[^`\n]*`/gm,IMPORT=/(?<=^|[\s(*])@((?:\\ |[^\s`])+)/g,IN_ANY_FOLDER=["REVIEW.md","CLAUD\
E.md","AGENTS.md",".claude/CLAUDE.md",".github/copilot-instructions.md"],SCOPED_FOLDERS=[".github/instructions",".claude/rules"];function readRules(repo,baseTree,paths,warn){let read=wanted=>{let texts=new Map,
files=wanted.map(({path})=>path);for(let[path,bytes]of readFilesAs(repo,baseTree,files,content=>content)){let text=decodeText(bytes);isLegibleProse(bytes,text)?texts.set(path,plainLineEnds(text)):warn?.(
`The rules in ${path} were left out, since it is not UTF-8 text. Save it as UTF-8 and commit it.`)}return wanted.map(rule=>({...rule,text:texts.get(rule.path)??""})).filter(({text})=>text.trim())},folders=[
...new Set(paths.flatMap(foldersAbove))].sort((a,b)=>a.length-b.length),general=IN_ANY_FOLDER.flatMap(name=>folders.map(folder=>({path:folder+name,folder}))),scoped=records(git(repo,["ls-tree","-r","-\
z","--name-only",baseTree,"--",...SCOPED_FOLDERS])).filter(path=>path.endsWith(".md")).map(path=>({path,folder:void 0})),rules=read([...general,...scoped]).map(({path,text,folder})=>folder===void 0?scopedRule(
path,text):folderRule(path,text,folder)).filter(({text,appliesTo})=>text!==""&&paths.some(path=>appliesTo(path))),level=rules.map(rule=>({...rule,seen:new Set([rule.path])}));for(let depth=0;depth<MAX_IMPORT_DEPTH;depth++){
let imports=level.flatMap(({seen,...rule})=>importsOf(rule).flatMap(path=>seen.has(path)?[]:{...rule,path,seen:seen.add(path)}));level=read(imports),rules.push(...level)}return rules}function foldersAbove(path){
let folder=posix.dirname(path);return folder==="."?[""]:[...foldersAbove(folder),`${folder}/`]}function folderRule(path,text,folder){return{path,text,appliesTo:file=>file.startsWith(folder)}}function scopedRule(path,text){
return attempt(()=>{let{frontMatter,body}=parseAgentFile(text,path);if([frontMatter.excludeAgent].flat().includes("code-review"))return{path,text,appliesTo:()=>!1};let globs=[frontMatter.applyTo??frontMatter.
paths??[]].flat().flatMap(list=>splitGlobs(String(list)));return{path,text:body,appliesTo:(0,import_picomatch.default)(globs.length>0?globs:"**",{dot:!0})}})??{path,text,appliesTo:()=>!0}}function importsOf({
path,text}){return[...text.replace(CODE,"").matchAll(IMPORT)].slice(0,MAX_IMPORTS_PER_FILE).flatMap(([,word=""])=>{let name=word.slice(0,500).replace(/#.*/,"").replaceAll("\\ "," ");return/^[/~]/.test(
name)?[]:[name,name.replace(/[.,;:!?)*]+$/,"")]}).map(name=>posix.join(posix.dirname(path),name)).filter(file=>!isPrivateFile(file))}function formatRules(rules,paths){let applying=rules.filter(({appliesTo})=>paths.
some(path=>appliesTo(path))),firstLike=({path,text})=>applying.find(other=>other.path===path||other.text===text),distinct=applying.filter(rule=>firstLike(rule)===rule),shown=new Map,room=RULES_BUDGET_CHARS;
for(let rule of distinct.toSorted((a,b)=>a.text.length-b.text.length)){let text=`${fileHeading(rule.path)}
${rule.text.trim()}
`,share=Math.floor(room/(distinct.length-shown.size));text.length>share&&(text=`${text.slice(0,text.lastIndexOf(`
`,share-20)+1)}[cut for length]
`),shown.set(rule,text),room-=text.length}return distinct.map(rule=>shown.get(rule)).join("")}export{section,fileHeading,excerpt,fitBudget,readRules,formatRules};
