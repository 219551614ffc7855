import { openRepo } from '../change/git.ts';
import { resumeReview } from '../pipeline/stored-review.ts';
import { interruption } from '../system/interruption.ts';
import { runCommandSeats } from './calls.ts';

const [sessionId = '', run = '', root = ''] = process.argv.slice(2);
const repo = openRepo(process.cwd());
await runCommandSeats({ repo, sessionId, signal: interruption() }, await resumeReview(openRepo(root), run));
