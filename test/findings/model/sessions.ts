// Agents' sessions in a developer's day: the real session machine, link and rules of authorship, over the real ledger.
// A cell stands for a file. What the hooks ask of git is answered from the cells.
import { isDeepStrictEqual } from 'node:util';
import { hashOf } from '../../../src/findings/marks.ts';
import { authorAmong, runningTimes, writersOf } from '../../../src/loop/authorship.ts';
import { NEW_LINK, reduceLink } from '../../../src/loop/host-link.ts';
import { reduce } from '../../../src/loop/session.ts';
import { ignores, NEW_SESSION } from '../../../src/loop/session-state.ts';
import { newDay } from './day.ts';
import { BUGS, filesOf, isLive } from './program.ts';
import { pureClone } from './pure-clone.ts';

const RULES = { auto: 'changes', minLines: 2, rounds: 3, holdPush: true, fix: 'auto' };

const differing = (a, b) => Object.keys({ ...a, ...b }).filter((cell) => a[cell] !== b[cell]);
const event = (kind, fields = {}) => ({ next: { kind, ...fields } });

function demand(isMet, message) {
  if (!isMet) throw new Error(message);
}

/** `day.edit` is the user's own. `day.session()` opens a host, in the `background` or by `dispatch`. */
export function newSharedDay(settings = {}) {
  const day = newDay(pureClone);
  const config = { ...RULES, ...settings };
  const [trees, saved, titles, pushed, judged] = [new Map(), new Map(), new Map(), new Map(), new Set()];
  const log = [];
  const reviews = [];
  let [clock, runs, sessions] = [0, 0, 0];
  let [writer, sides] = ['user', undefined];
  const idOf = (cells) => {
    const id = hashOf([...filesOf(cells)].sort().join());
    trees.set(id, cells);
    return id;
  };
  const cellsOf = ({ tree }) => trees.get(tree);

  const { change, set, switchTo } = day;
  const saving =
    (act) =>
    (...args) => {
      const before = day.here.cells;
      act(...args);
      for (const cell of differing(before, day.here.cells)) saved.set(cell, { at: ++clock, by: writer });
    };
  Object.assign(day, {
    set: saving(set),
    switchTo: saving(switchTo),
    change: (target) => (target === 'named' ? { ...change('branch'), ...sides } : change(target)),
  });
  const between = (base, cells) => {
    sides = { base: base.id ? base : { id: idOf(base), cells: base, parents: [] }, cells };
    return { target: 'named' };
  };
  const remoteTip = () => pushed.get(day.here.branch) ?? day.fork();
  const blockersIn = ({ findings }) =>
    findings.filter(({ decision, severity }) => decision === 'accepted' && severity === 'blocking');

  function session(route = 'background') {
    const id = `session-${++sessions}`;
    const mark = (fields) => log.push({ ...fields, session: id, at: ++clock });
    const heard = [];
    /** What the agent has ever written, and what the user has sent it. */
    const [wrote, sent] = [new Set(), new Set()];
    let [state, link] = [NEW_SESSION, NEW_LINK];
    let [running, denied, waived, hook, message, uncheckedFix] = [];
    let orders = 0;

    const beginWork = () => {
      const seen = { tree: idOf(day.here.cells), at: ++clock };
      return { opening: seen, seen, head: { branch: day.here.branch }, written: [] };
    };
    function look(work) {
      const now = day.here.cells;
      const times = runningTimes(log);
      const changed = differing(cellsOf(work.seen), now);
      const own = changed.filter((cell) => authorAmong(writersOf(times, id, cell, saved.get(cell)?.at), id) === 'own');
      const others = changed.filter((cell) => !own.includes(cell)).map((cell) => [cell, now[cell]]);
      const opening = { tree: idOf({ ...cellsOf(work.opening), ...Object.fromEntries(others) }) };
      const written = [...new Set([...work.written, ...own])];
      return {
        work: { ...work, opening, seen: { tree: idOf(now), at: ++clock }, written },
        hasWritten: own.length > 0,
      };
    }
    function measure(task) {
      const { work, hasWritten } = look(task.work);
      const chosen = [...(task.loop.chosen ?? []), ...(state.chosen ?? [])].map((one) => [titles.get(one), undefined]);
      const wider = idOf({ ...cellsOf(work.opening), ...Object.fromEntries(chosen) });
      const baseline = wider === work.seen.tree && task.loop.judged.length === 0 ? work.opening.tree : wider;
      const since = trees.get(task.loop.judged.at(-1) ?? baseline);
      const lines = differing(since, day.here.cells).filter((cell) => work.written.includes(cell)).length;
      return {
        task: { ...task, config, work, loop: { ...task.loop, baseline }, isDue: task.isDue || hasWritten },
        tree: work.seen.tree,
        code: { files: lines, lines },
        isDisputed: task.loop.reworking && message === 'dispute',
        planned: state.scope.plan !== undefined,
        hasLeft: work.head.branch !== day.here.branch,
      };
    }
    function reworkOf(report, work) {
      const [now, opening] = [day.here.cells, cellsOf(work.opening)];
      const isRefused = report.verdict === 'rework' || report.verdict === 'gates-failed';
      const hasLeft = isRefused && !report.changed.some((cell) => now[cell] === cellsOf(report)[cell]);
      const isOwn = ({ id: one, title }) => now[title] && (!opening[title] || state.task?.loop.chosen?.includes(one));
      const blockers = hasLeft ? [] : blockersIn(report).flatMap((one) => (isOwn(one) ? one.id : []));
      return { hasLeft, rework: { blockers, hasFailedGate: !hasLeft && report.verdict === 'gates-failed' && now.red } };
    }
    function finish() {
      const { run, go, cells, changed, opened, of } = running;
      const result = go();
      running = undefined;
      const gates = result.verdict === 'gates-failed' ? [{ name: 'test', status: 'failed' }] : [];
      const report = { ...result, run, gates, changed, paths: [], tree: idOf(cells) };
      for (const finding of report.findings) titles.set(finding.id, finding.title);
      judged.add(report.tree);
      reviews.push({ ...report, of, by: id });
      const finished = { report, opened, flags: [], fullyRead: gates.length === 0 };
      if (of === 'push' || !state.task)
        return event('finished', { ...finished, rework: { blockers: [], hasFailedGate: false } });
      const work = { whole: look(state.task.work).work, later: look(opened.work).work };
      return event('finished', { ...finished, ...reworkOf(report, work.whole), work });
    }
    function begin({ run, subject, scope }) {
      const isTask = subject.of === 'task';
      const base = isTask ? trees.get(subject.task.loop.baseline) : remoteTip();
      const cells = isTask ? day.here.cells : day.head().cells;
      const changed = differing(base.cells ?? base, cells);
      if (isTask) {
        demand(wrote.size > 0, 'a session that wrote nothing starts a review');
        uncheckedFix = undefined;
      }
      heard.push({ kind: 'review', of: subject.of, changed, scope });
      const go = day.begin({ ...between(base, cells), sees: day.sees, overlaps: true });
      running = { run, go, cells, changed, of: subject.of, opened: { work: beginWork() } };
      if (route === 'dispatch') return event('parked', { run, agents: ['quality'], opened: running.opened });
      return hook === 'push' ? finish() : { kind: 'detached' };
    }
    function askLedger({ task, reviewsUnread }) {
      const { cells } = day.head();
      const [code, base] = [idOf(cells), remoteTip()];
      const isNew = ({ title }) => isLive(title, cells) && !isLive(title, base.cells);
      const blockers = day.status().findings.flatMap((one) => (isNew(one) ? one.id : []));
      const isReady = day.verify(between(base, cells)) || (!reviewsUnread && blockers.length === 0);
      const standing = { is: isReady ? 'ready' : judged.has(code) ? 'refused' : 'unread', code, blockers, why: '' };
      const sendsTask = differing(base.cells, cells).some((cell) => task?.work.written.includes(cell));
      return event('push-asked', { standing, measure: sendsTask ? measure(task) : undefined, ticket: ticket() });
    }
    const ticket = () => ({ run: `run-${++runs}`, pid: 1, isHosted: route === 'background' });

    const effects = {
      'open-task': () => event('task-opened', { task: { work: beginWork(), config } }),
      look: ({ task }) => event('looked', { since: task.work.seen.at, ...look(task.work) }),
      'seek-work'({ task }) {
        const { opening, seen } = look(task.work).work;
        return opening.tree === seen.tree ? event('left-behind') : undefined;
      },
      measure: ({ task }) =>
        event('measured', { measure: task?.isActive || task?.isDue ? measure(task) : undefined, ticket: ticket() }),
      review: begin,
      resume: finish,
      'ask-ledger': askLedger,
      'await-round'() {
        agent.verdict();
        return event('push');
      },
      'check-order'({ order, work, at }) {
        const report = reviews.find(({ run }) => run === order.run);
        return event('order-checked', { rework: reworkOf(report, look(work ?? beginWork()).work).rework, at });
      },
      'find-job': ({ run, agent: name }) => event('job-found', { run, agent: name, job: {}, now: clock }),
      'close-calls': ({ run, agents, stall }) => event('calls-closed', { run, agents, stall }),
      shelve: () => undefined,
    };

    /** Gives the last effect, which is what the hook would say. */
    function send(first) {
      for (let next = first; ; ) {
        const before = state;
        const reduced = reduce(state, next);
        state = reduced.session;
        demand(!ignores(before, next.kind) || isDeepStrictEqual(state, before), `an idle ${next.kind} changes things`);
        const outcome = reduced.effects.map((effect) => (effects[effect.kind] ?? told)(effect)).at(-1);
        if (!outcome?.next) return outcome;
        next = outcome.next;
      }
    }
    function told(effect) {
      heard.push(effect);
      return effect;
    }
    const orderIn = (said) => (said?.sequel?.waits === false ? said.sequel.order : said?.order);
    function deliver(order) {
      const names = order.blockers.map((one) => titles.get(one));
      for (const bug of names) {
        demand(day.here.cells[bug], `${bug} is ordered, and is not checked out`);
        demand(wrote.has(bug) || sent.has(bug), `${bug} is ordered, and is not the agent's`);
      }
      demand(config.fix === 'auto', 'an order is sent unasked');
      demand(++orders < config.rounds, 'the agent is sent back too often');
      heard.push({ kind: 'order', bugs: names, hasFailedGate: order.hasFailedGate, prompts: order.prompts });
      move({ kind: 'turn-started' });
    }
    function move(linkEvent) {
      const moved = reduceLink(link, linkEvent);
      link = moved.link;
      if (moved.effect?.kind === 'wake') move({ kind: 'woken' });
      if (moved.effect?.kind === 'judge') judgeStop();
      else if (moved.effect) deliver(moved.effect.order);
    }
    function judgeStop() {
      hook = 'stop';
      const said = send({ kind: 'stop' });
      if (said?.kind === 'detached') return move(said);
      if (said?.kind === 'dispatch') return callSeats();
      if (orderIn(said)) return deliver(orderIn(said));
      demand(state.round || !uncheckedFix?.(), 'a fix goes unchecked');
      uncheckedFix = undefined;
      return send({ kind: 'released' });
    }
    function callSeats() {
      send({ kind: 'call', agent: 'quality' });
      send({ kind: 'backgrounded', agent: 'quality' });
    }
    function speak() {
      [orders, message] = [0, undefined];
      move({ kind: 'turn-started' });
    }

    const agent = {
      heard,
      state: () => state,
      isBusy: () => link.isAgentBusy,
      orders: () => heard.filter(({ kind }) => kind === 'order'),
      prompt(text = 'Go on') {
        mark({ kind: 'prompt' });
        send({ kind: 'arrived', branch: day.here.branch });
        send({ kind: 'prompt', text });
        [waived, denied] = [denied ?? waived, undefined];
        speak();
      },
      /** A shell command of the agent's. `meanwhile` is what others do while it runs. */
      run(cells = {}, call = {}, meanwhile = () => {}) {
        send({ kind: 'write' });
        const callId = `call-${clock}`;
        mark({ kind: 'start', call: { id: callId, ...call } });
        meanwhile();
        const before = day.here.cells;
        writer = id;
        day.edit(cells);
        writer = 'user';
        for (const cell of differing(before, day.here.cells)) wrote.add(cell);
        mark({ kind: 'end', id: callId });
        send({ kind: 'wrote' });
        const { task, chosen } = state;
        const [cell] = differing(before, day.here.cells);
        // An edit that only restores what the review under way is reading needs no other.
        const known = task ? [cellsOf(task.work.opening), ...(running ? [running.cells] : [])] : [];
        const isThere = () => saved.get(cell).by === id && known.every((old) => old[cell] !== day.here.cells[cell]);
        if (chosen && cell && task?.work.written.includes(cell) && task.loop.judged.length === 0)
          uncheckedFix = isThere;
      },
      stop(lastMessage = undefined) {
        // By dispatch the seats are subagents, and no stop counts while one is running.
        if (route === 'dispatch' && running && state.round) return;
        message = lastMessage;
        mark({ kind: 'stop' });
        move({ kind: 'stop', stop: {} });
      },
      /** The review that is under way ends. */
      verdict() {
        if (!running) return;
        if (route === 'background') {
          const order = orderIn(send(finish().next));
          if (!order) send({ kind: 'released' });
          return move({ kind: 'finished', hasReply: true, order });
        }
        const order = orderIn(send({ kind: 'returned', calls: [{ agent: 'quality' }] }));
        running = undefined;
        return order && deliver(order);
      },
      /** One turn in which the agent writes, and the review that it starts. */
      work(cells, text = undefined) {
        if (!link.isAgentBusy || text) agent.prompt(text);
        agent.run(cells);
        agent.stop();
        agent.verdict();
        return reviews.at(-1);
      },
      fix(bug) {
        const [finding] = [...titles].find(([, title]) => title === bug) ?? [];
        if (!finding || !day.here.cells[bug]) return;
        sent.add(bug);
        send({ kind: 'fix-ordered', ids: [finding] });
        speak();
      },
      /** Commits everything and pushes. True if that went out. */
      push() {
        if (differing(day.head().cells, day.here.cells).length > 0) day.commit();
        const code = idOf(day.head().cells);
        for (let tries = 0; ; tries++) {
          demand(tries < 10, 'a push is asked about for ever');
          send({ kind: 'write' });
          hook = 'push';
          const said = send({ kind: 'push' });
          if (said.kind === 'allow-push') break;
          if (said.kind === 'tell-verdict' && !orderIn(said)) continue;
          if (said.kind === 'dispatch') callSeats();
          if (orderIn(said)) deliver(orderIn(said));
          denied = code;
          return false;
        }
        const isHeld = config.holdPush && config.auto === 'changes';
        const isSound = () => day.verify(between(remoteTip(), day.head().cells));
        demand(!isHeld || code === waived || isSound(), 'blocked or unread code is pushed');
        pushed.set(day.here.branch, day.head());
        return true;
      },
    };
    return agent;
  }

  return Object.assign(day, { session, reviews, sees: BUGS.filter((bug) => /wrong|shell/.test(bug)) });
}
