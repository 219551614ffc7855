// A seat's `command`: `node mailbox-seat.mjs MAILBOX WAIT_SECONDS [LOG]`.
// It leaves its prompt in a folder of MAILBOX, and prints the answer.txt that someone puts beside it.
import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/** An answer that changed more lately than this may be half written. */
const SETTLE_MS = 1000;

const [mailbox, waitSeconds, log] = process.argv.slice(2);
const prompt = await buffer(process.stdin);
const folder = join(mailbox, createHash('sha256').update(prompt).digest('hex').slice(0, 16));

function publish(name, content) {
  const draft = join(folder, `.${process.pid}`);
  writeFileSync(draft, content);
  renameSync(draft, join(folder, name));
}

async function awaitAnswer() {
  const file = join(folder, 'answer.txt');
  const deadline = Date.now() + Number(waitSeconds) * 1000;
  for (;;) {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.size && Math.abs(Date.now() - stats.mtimeMs) >= SETTLE_MS) return readFileSync(file);
    if (!stats?.size && Date.now() >= deadline) return undefined;
    await sleep(200);
  }
}

mkdirSync(folder, { recursive: true });
publish('checkout.txt', `${process.cwd()}\n`);
publish('prompt.md', prompt);
const answer = await awaitAnswer();
if (answer) process.stdout.write(answer);
else {
  if (log) appendFileSync(log, `${folder} ${process.cwd()}\n`);
  console.error('no answer yet');
  process.exitCode = 1;
}
