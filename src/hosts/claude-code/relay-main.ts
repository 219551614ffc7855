/** `scripts/relay.mjs` listens for the module, which can open no socket. Its first line is the socket's key. */
import { randomUUID } from 'node:crypto';
import { listen } from '../bridge/listener.ts';
import { ask, lines } from '../bridge/parent.ts';
import { claudeSocketPath } from '../bridge/socket.ts';

const key = randomUUID();
listen(claudeSocketPath(key), ask).on('listening', () => console.log(key));
lines.on('close', () => process.exit());
