// A repository on the stand-in for GitHub that has the example workflows, and one pull request.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { packResults } from '../../src/forge/github/action.ts';
import { openPull } from '../forge/github/pull-request.ts';
import { ROOT } from '../support/project.ts';
import { runJob } from './runner.ts';

const example = (name) => parse(readFileSync(join(ROOT, 'examples', name), 'utf8'));
const GATES = { result: 'success', outputs: { results: packResults([{ name: 'test', status: 'passed' }]) } };

export async function openRepository(given) {
  const pull = await openPull(given);
  const { project, github } = pull;
  const head = () => project.git('rev-parse', 'topic');
  const workflow = example('review.yml');

  /** As GitHub hands them out: a fork's token only reads, and neither a fork nor Dependabot gets secrets. */
  async function run(job, event_name, event, { env, ...rest } = {}) {
    const isFork = event.pull_request?.head.repo.full_name === 'visitor/shop' && event_name === 'pull_request';
    const { actions, 'pull-requests': pulls } = job.permissions;
    const token = isFork || pulls !== 'write' ? 'read-only' : actions === 'write' ? 'comments' : 'actions';
    const [calls, requests] = [project.calls().length, github.requests.length];
    const ran = await runJob(job, {
      github: { event_name, event, token, sha: event.merge_group?.head_sha },
      secrets: isFork || event.sender?.login === 'dependabot[bot]' ? {} : { ANTHROPIC_API_KEY: 'the-key' },
      env: { ...project.env, ...github.env, GITHUB_TOKEN: '', RUNNER_OS: 'Windows', ...env },
      needs: { gates: GATES },
      checkout(dir, ref) {
        project.git('clone', '--no-checkout', `file://${project.dir}`, dir);
        project.git('-C', dir, 'checkout', ref);
      },
      ...rest,
    });
    const called = project.calls().slice(calls);
    const seats = called.map(({ seat }) => seat).sort();
    return ran && { ...ran, verdict: ran.outputs.verdict, called, seats, requests: github.requests.slice(requests) };
  }

  const pullEvent = ({ sha = head(), from = 'acme/shop', sender = 'maria', ...fields }) => ({
    sender: { login: sender },
    pull_request: {
      ...{ number: 1, title: github.title, body: github.body, user: { login: sender }, ...fields },
      head: { sha, repo: { full_name: from } },
      base: { sha: github.base, ref: github.baseBranch },
    },
  });

  return {
    ...pull,
    head,
    workflow,
    summary: () => pull.summaries()[0].body,
    /** The required job. Unless `needs` are given, the job before it has passed the tests. */
    check: ({ event = {}, on = 'pull_request', ...rest } = {}) => run(workflow.jobs.review, on, pullEvent(event), rest),
    gates: ({ event = {}, on = 'pull_request', job = workflow.jobs.gates, ...rest } = {}) =>
      run(job, on, pullEvent(event), rest),
    /** The required job on the commit that a merge queue squashes the pull request into, `also` with other work. */
    queue({ also = {}, ...rest } = {}) {
      const base_sha = project.git('rev-parse', 'main');
      const branch = `gh-readonly-queue/main/pr-1-${base_sha}`;
      project.git('checkout', '-B', branch, 'main');
      project.git('merge', '--squash', 'topic');
      const merge_group = { base_sha, head_sha: project.commit(also), head_ref: `refs/heads/${branch}` };
      project.git('checkout', 'topic');
      return run(workflow.jobs.review, 'merge_group', { merge_group }, rest);
    },
    /** The job for a comment. `isRerun` says whether it started the head's finished run again. */
    async respond(comment, action = 'created') {
      const isInThread = comment.in_reply_to_id !== undefined;
      const about = isInThread ? pullEvent({}) : { issue: { number: 1, pull_request: {} } };
      const finished = { event: 'pull_request', status: 'completed', head_sha: head() };
      github.runs = ['review', 'other'].map((name, id) => ({ id, path: `.github/workflows/${name}.yml`, ...finished }));
      const on = isInThread ? 'pull_request_review_comment' : 'issue_comment';
      const ran = await run(example('review-comments.yml').jobs.respond, on, { ...about, action, comment });
      return ran && { ...ran, isRerun: github.runs[0].status === 'queued' };
    },
  };
}

export const withoutInstall = (job) => ({ ...job, steps: job.steps.filter(({ run }) => !run) });
