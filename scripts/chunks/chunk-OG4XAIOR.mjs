import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{projectMasker}from"./chunk-RY6LZW56.mjs";import{updateSession}from"./chunk-WWMNPHGJ.mjs";import{shorten}from"./chunk-UQZGRBAL.mjs";var MAX_PROMPTS=12,MAX_PROMPT_CHARS=4e3,MAX_PLAN_CHARS=16e3;async function noteScope(hook,{kind,text}){let masked=await(await projectMasker(hook.repo)).mask(text.slice(0,10*MAX_PLAN_CHARS));await updateSession(
hook,session=>{let{scope,active}=session;if(kind==="plan"){scope.plan=shorten(masked,MAX_PLAN_CHARS);return}scope.prompts.push(shorten(masked,MAX_PROMPT_CHARS)),scope.prompts.length>MAX_PROMPTS&&scope.
prompts.splice(1,1),session.cannotOpen=void 0,session.turnRounds=void 0,active&&Object.values(active.flights).some(({background})=>background)?active.interrupted=!0:session.active=void 0})}function formatScope({
prompts,plan}){return[...prompts.length>0?[`The user's prompts, oldest first:
${prompts.map(prompt=>`- ${prompt}`).join(`
`)}`]:[],...plan?[`The agreed task or plan:
${plan}`]:[]].join(`

`)||void 0}export{noteScope,formatScope};
