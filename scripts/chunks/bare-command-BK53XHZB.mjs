import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{init_common,init_plugin_root,pluginPath}from"./chunk-CSTESHXX.mjs";init_common();init_plugin_root();import{existsSync,mkdirSync,readFileSync,writeFileSync}from"node:fs";import{homedir}from"node:os";import{dirname,join}from"node:path";var MARK="<!-- Written by /tribun\
al:setup. Delete this file to give /review back to Claude Code. -->",USER_FILE=join(process.env.CLAUDE_CONFIG_DIR??join(homedir(),".claude"),"commands","review.md"),projectFile=root=>join(root,".claud\
e","commands","review.md"),isOurs=file=>existsSync(file)&&readFileSync(file,"utf8").includes(MARK);function isOurCommand(source,cwd){let isFromUser=source===void 0?existsSync(USER_FILE):source==="user\
Settings";return isOurs(isFromUser?USER_FILE:projectFile(process.env.CLAUDE_PROJECT_DIR??cwd))}function takeBareCommand(root){let theirs=[projectFile(root),USER_FILE].find(file=>existsSync(file)&&!isOurs(
file));return theirs?`${theirs} is yours and was left alone, so /review stays as it is. Use /tribunal:review.`:isOurs(USER_FILE)?"/review already starts Tribunal. /code-review is the built-in.":(mkdirSync(
dirname(USER_FILE),{recursive:!0}),writeFileSync(USER_FILE,`${readFileSync(pluginPath("commands","review.md"),"utf8")}
${MARK}
`,{flag:"wx"}),`Wrote ${USER_FILE}: from the next session on, /review starts Tribunal. /code-review is the built-in.`)}export{isOurCommand,takeBareCommand};
