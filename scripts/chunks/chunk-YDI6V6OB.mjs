import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{BridgeError}from"./chunk-S4JNEBIZ.mjs";import{init_common}from"./chunk-CSTESHXX.mjs";init_common();import{randomUUID}from"node:crypto";import{EventEmitter,once}from"node:events";import{createInterface}from"node:readline";var answers=new EventEmitter().setMaxListeners(0),lines=createInterface({input:process.stdin}).on("line",line=>{let message=JSON.parse(line);answers.emit(message.id,message)});function tell(message){process.
stdout.write(`${JSON.stringify(message)}
`)}async function ask(question,signal){if(signal.aborted)return;let id=randomUUID();tell({kind:"ask",id,question});let[reply]=await once(answers,id,{signal}).catch(()=>[]);if(reply||tell({kind:"cancel",
id}),reply?.error!==void 0)throw new BridgeError(reply.error);return reply?.answer}export{lines,tell,ask};
