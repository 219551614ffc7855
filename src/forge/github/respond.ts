/** The Action's job for comments. It answers a command that does not count, and re-runs the review for one that does. */
import { setTimeout as sleep } from 'node:timers/promises';
import { answerText } from '../comment-text.ts';
import { ForgeError, unless } from '../forge.ts';
import { readConversation } from '../memory.ts';
import { commandsIn, readOverrules, refusalsIn } from '../overrules.ts';
import { type Api, openApi, parseAddress } from './api.ts';
import { pullRequestOn } from './client.ts';

/** Inside the job's own hour. */
const MAX_WAIT_MS = 50 * 60_000;
const MAX_PAUSE_MS = 30_000;
const RUNS = '/repos/{owner}/{repo}/actions/runs';

/** Gives a line for the log. */
export async function respond(env: NodeJS.ProcessEnv, signal?: AbortSignal): Promise<string> {
  const { PR_NUMBER = '', COMMENT_ID, COMMENT_AUTHOR = '', COMMENT_WAS = '', WORKFLOW = '' } = env;
  const api = await openApi(parseAddress(PR_NUMBER, '', env), signal);
  const forge = pullRequestOn(api);
  const { head, isOpen } = await forge.pull();
  if (!isOpen) return 'The pull request is closed.';
  const said = await readConversation(forge);
  const comment = said.remarks.find(({ id }) => id === Number(COMMENT_ID));
  const overrules = await readOverrules(forge, { ...said, remarks: comment ? [comment] : [] }, head, (message) => {
    throw new ForgeError(message);
  });
  const answer = async (text: string) => {
    if (comment && !said.answered.has(comment.id)) await forge.addComment(answerText(comment, text), comment.thread);
  };
  const refusals = [...new Set(refusalsIn(overrules))].slice(0, 3).join(' ');
  if (refusals) await answer(refusals);
  const isTakenBack = commandsIn(COMMENT_WAS).length > 0 && (await forge.canWrite(COMMENT_AUTHOR));
  if (!isTakenBack && overrules.every(({ is }) => is === 'refused')) return refusals || 'The comment asks for nothing.';
  return rerun(api, WORKFLOW, head, signal).catch(async (error) => {
    const cause = `This counts from the next run, which could not be started. ${error.message}`;
    if (error instanceof ForgeError) await answer(`${cause} Re-run the review, or push.`);
    throw error;
  });
}

async function latestRun({ owner, repo, number, paginate, ask }: Api, workflow: string, head: string) {
  const runs = await ask('rerun', paginate(`GET ${RUNS}`, { owner, repo, head_sha: head, per_page: 100 }));
  const [run] = runs
    .filter(({ path }) => path.split('@')[0]?.endsWith(`/${workflow}`))
    .filter(({ event }) => /^pull_request(_target)?$/.test(event))
    // That of a fork names no pull request.
    .filter(({ pull_requests: pulls }) => !pulls?.length || pulls.some((pull) => pull.number === number))
    .sort((a, b) => Number(b.id) - Number(a.id));
  if (!run) throw new ForgeError(`${workflow} has no run for commit ${head.slice(0, 8)}. Check the input \`rerun\`.`);
  return { id: Number(run.id), hasEnded: run.status === 'completed' };
}

/** A run that is under way may have read the comments already, and cannot be re-run until it ends. */
async function rerun(api: Api, workflow: string, head: string, signal?: AbortSignal): Promise<string> {
  const { owner, repo, request, ask } = api;
  const deadline = Date.now() + MAX_WAIT_MS;
  for (let pauseMs = 500; Date.now() < deadline; pauseMs = Math.min(2 * pauseMs, MAX_PAUSE_MS)) {
    const { id, hasEnded } = await latestRun(api, workflow, head);
    if (hasEnded) {
      await ask('rerun', request(`POST ${RUNS}/{run_id}/rerun`, { owner, repo, run_id: id })).catch(
        // Another comment's job may have been first, and that run reads this comment too.
        unless('forbidden', async (error) => {
          if ((await latestRun(api, workflow, head)).hasEnded) throw error;
        }),
      );
      return `Run ${id} reviews ${head.slice(0, 8)} again.`;
    }
    await sleep(pauseMs, undefined, { signal });
  }
  throw new ForgeError(`The review is still running after ${MAX_WAIT_MS / 60_000} minutes.`);
}
