import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{existsSync}from"node:fs";import{dirname,join}from"node:path";import{fileURLToPath}from"node:url";function pluginPath(...parts){let dir=dirname(fileURLToPath(import.meta.url));for(;!existsSync(join(
dir,"plugin.json"))&&dir!==dirname(dir);)dir=dirname(dir);return join(dir,...parts)}export{pluginPath};
