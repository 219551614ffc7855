/** `pnpm evaluate`: measures the real pipeline on cases whose truth is known. See `--help`. */
import { interruption } from '../src/system/interruption.ts';
import { main } from './evaluation/main.ts';

process.exitCode = await main(process.argv.slice(2), interruption());
