// A seat's `command` for tests: `node seat.mjs DIR`. It logs each call in DIR and answers by DIR/script.json.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { answerFor, seatOf, stepFor } from './script.mjs';

const dir = process.argv[2];
const prompt = readFileSync(0, 'utf8');
const seat = seatOf(prompt);
const script = JSON.parse(readFileSync(join(dir, 'script.json'), 'utf8'));
const step = stepFor(script, seat, readdirSync(dir).filter((name) => name.endsWith(`.${seat}.call`)).length);
const ran = step.run && execSync(step.run, { encoding: 'utf8' });
const call = { seat, prompt, cwd: process.cwd(), pid: process.pid, ran };
writeFileSync(join(dir, `${Date.now()}-${process.pid}.${seat}.call`), JSON.stringify(call));
await sleep(step.sleepMs ?? 0);
if (step.error) {
  console.error(step.error);
  process.exit(1);
}
console.log(answerFor(step, seat, prompt));
