// What can happen around an agent at work, on the session's machine. Each step also checks the model's own rules.
import { describe, expect, test } from 'vitest';
import { newSharedDay } from '../findings/model/sessions.ts';

const BUG = { '0.wrong': true, '1.value': 1 };
const FIX = { '0.wrong': undefined };
const DRAFT = { '2.wrong': true };
const SMALL = { '1.note': 1 };
const CLEAN = { '1.note': 2, '3.note': 2 };

const last = (agent, kind) => agent.heard.findLast((said) => said.kind === kind);
const verdicts = (day) => day.reviews.map(({ verdict }) => verdict);

describe.each(['background', 'dispatch'])('%s', (route) => {
  function start(settings = {}) {
    const day = newSharedDay(settings);
    return { day, agent: day.session(route) };
  }
  function inMidReview(settings = {}) {
    const { day, agent } = start(settings);
    agent.prompt('Tidy the totals');
    agent.run(BUG);
    agent.stop();
    return { day, agent };
  }

  test("the user's unfinished file starts no review, and is no part of the agent's", () => {
    const { day, agent } = start();
    agent.work(SMALL);
    day.edit({ ...DRAFT, '3.note': 1 });
    agent.prompt('What is the state?');
    agent.run({}, { onlyReads: true });
    agent.stop();
    expect([day.reviews, agent.heard.length]).toEqual([[], 1]);
    expect(agent.work({ '1.value': 1 })).toMatchObject({ verdict: 'pass', changed: ['1.note', '1.value'] });
  });

  test('of two sessions in one checkout, only the one that wrote pays and is sent back', () => {
    const { day, agent } = start();
    const reader = day.session(route);
    reader.prompt('What happened lately?');
    reader.run({}, { onlyReads: true }, () => agent.work(BUG));
    reader.stop();
    expect([verdicts(day), agent.orders().length, reader.heard]).toEqual([['rework'], 1, []]);
  });

  test("an edit that may be either session's is neither's", () => {
    const { day, agent } = start();
    const other = day.session(route);
    other.prompt();
    other.run({}, {}, () => agent.work(BUG));
    other.stop();
    expect(day.reviews).toEqual([]);
    expect(agent.push()).toBe(false);
  });

  test('what the user says during a review goes with the order', () => {
    const { agent } = inMidReview();
    agent.prompt('Do not touch any file');
    agent.verdict();
    agent.stop();
    expect(agent.orders()).toMatchObject([{ bugs: ['0.wrong'], prompts: ['Do not touch any file'] }]);
    agent.stop();
    expect(last(agent, 'tell-ended').reason).toBe('unchanged');
  });

  test('a commit from another worktree is reviewed at the push, and its blocker is sent to nobody', () => {
    const { day, agent } = start();
    day.addWorktree('side');
    const commit = day.commit(BUG);
    day.switchTo('topic');
    day.cherryPick(commit);
    agent.prompt('Merge it and push');
    expect(agent.push()).toBe(false);
    agent.verdict();
    expect([verdicts(day), agent.push(), agent.orders()]).toEqual([['rework'], false, []]);
  });

  test('after /clear during a review, the push is reviewed and denied', () => {
    const { day } = inMidReview();
    const next = day.session(route);
    next.prompt('Commit and push');
    next.push();
    next.verdict();
    expect([next.push(), last(next, 'refuse-push').code, verdicts(day)]).toEqual([
      false,
      expect.any(String),
      ['rework'],
    ]);
  });

  test('a blocker that a loop left open denies the push after a later pass, until a prompt follows the denial', () => {
    const { day, agent } = start({ rounds: 1 });
    agent.work(BUG);
    expect(agent.work(CLEAN, 'The next task').verdict).toBe('pass');
    agent.prompt('Push, whatever it says');
    for (const _ of [1, 2]) {
      expect(agent.push()).toBe(false);
      agent.verdict();
    }
    agent.prompt('Push anyway');
    expect([agent.push(), agent.orders()]).toEqual([true, []]);
    day.edit(DRAFT);
    expect(agent.push()).toBe(false);
  });

  test('a review that began before the user ordered a fix does not use up the rounds of that fix', () => {
    const { day, agent } = start({ rounds: 1, minLines: 1 });
    agent.work(DRAFT);
    agent.prompt('Tidy the totals');
    agent.run(BUG);
    agent.stop();
    agent.fix('2.wrong');
    agent.run({ '2.wrong': undefined });
    agent.verdict();
    agent.stop();
    agent.verdict();
    expect([day.reviews.length, last(agent, 'tell-waiting')]).toEqual([3, undefined]);
  });

  test('after a checkout during a review nobody is woken, and back on the branch the push is denied', () => {
    const { day, agent } = inMidReview();
    day.commit();
    day.switchTo('main');
    agent.verdict();
    expect([last(agent, 'tell-verdict').sequel.reason, agent.orders()]).toEqual(['left', []]);
    day.switchTo('topic');
    agent.prompt('Push');
    expect([agent.push(), verdicts(day)]).toEqual([false, ['rework']]);
  });

  test('work on another branch has a task and a scope of its own', () => {
    const { day, agent } = start({ fix: 'ask' });
    agent.work(BUG, 'Tidy the totals');
    day.commit();
    day.switchTo('other');
    agent.work(CLEAN, 'Add notes');
    expect([last(agent, 'review').scope.prompts, agent.state().task]).toEqual([['Add notes'], undefined]);
  });

  test('a small change is reviewed before its push, and once', () => {
    const { day, agent } = start();
    agent.work(SMALL);
    expect([day.reviews, last(agent, 'tell-waiting').why]).toEqual([[], 'small']);
    agent.prompt('Push');
    expect(agent.push()).toBe(route === 'background');
    agent.verdict();
    expect([agent.push(), verdicts(day)]).toEqual([true, ['pass']]);
  });

  test.each([{ holdPush: false }, { auto: 'off' }])('%j holds no push', (settings) => {
    const { day, agent } = start(settings);
    agent.prompt();
    agent.run(BUG);
    expect([agent.push(), day.reviews]).toEqual([true, []]);
  });

  test('tests that are meant to fail reach the reviewers with the next phase, under both prompts', () => {
    const { agent } = start();
    expect(agent.work({ red: true, ...SMALL }, 'Write failing tests only').verdict).toBe('gates-failed');
    agent.stop();
    expect(agent.work({ red: undefined, '1.value': 1, '3.note': 1 }, 'Now the code').changed).toContain('1.note');
    expect(last(agent, 'review').scope.prompts).toEqual(['Write failing tests only', 'Now the code']);
  });

  test('with `fix: ask` the agent gets nothing until the user sends it, and then one line is checked', () => {
    const { day, agent } = start({ fix: 'ask', minLines: 2 });
    agent.work(BUG);
    expect([last(agent, 'tell-verdict').sequel, agent.isBusy()]).toEqual([{ kind: 'ask' }, false]);
    agent.fix('0.wrong');
    agent.work(FIX);
    expect([verdicts(day), agent.orders()]).toEqual([['rework', 'pass'], []]);
  });

  test("a fix of the user's own code is checked however short, and does not pass while the bug stands", () => {
    const { day, agent } = start();
    day.edit(DRAFT);
    agent.prompt('Push');
    agent.push();
    agent.verdict();
    agent.stop();
    agent.fix('2.wrong');
    expect(agent.work(SMALL).verdict).toBe('rework');
    expect(agent.work({ '2.wrong': undefined }).verdict).toBe('pass');
  });
});
