// What a demanding user would try, one day each. The oracle watches them too. Unless told, reviewers see nothing.
import { expect } from 'vitest';

const REVIEWERS = ['quality', 'security', 'third'];
const OTHER_EDIT = { '3.value': 1 };

/** Function 0 and 1 are in src/a.js, 2 and 3 in src/b.js. */
function block(day, bug, cells = {}, options = {}) {
  day.edit({ [bug]: true, ...cells });
  const report = day.review({ sees: [bug], ...options });
  expect(report.verdict).toBe('rework');
  return report.findings[0].id;
}

/** It is refused at once, triage is shown it, and it keeps its id. */
function expectBlocked(day, id, options = {}) {
  expect(day.verify(options)).toBe(false);
  const { verdict, findings, called } = day.review(options);
  const open = findings.filter(({ decision }) => decision === 'accepted').map((finding) => finding.id);
  expect({ verdict, open }).toEqual({ verdict: 'rework', open: [id] });
  return called;
}

function expectPass(day, called, options = {}) {
  const report = day.review(options);
  expect({ verdict: report.verdict, called: report.called }).toEqual({ verdict: 'pass', called: [...called].sort() });
  expect(day.verify(options)).toBe(true);
  return report;
}

const sent = ({ calls }, seat) => calls.flatMap((call) => (call.seat === seat ? call.lines : [])).join('\n');
const ALL = [...REVIEWERS, 'triage'];
const forEachKind = (name, scenario) =>
  Object.fromEntries(
    ['wrong', 'shell', 'unchecked', 'limit'].map((kind) => [`${name} (${kind})`, (day) => scenario(day, `2.${kind}`)]),
  );

/** These also run through the real command in every test run. */
export const MAIN_SCENARIOS = {
  'a blocker outlives an unrelated edit and a fresh review, closes with its fix, and returns when that is undone'(day) {
    const id = block(day, '2.wrong');
    day.edit(OTHER_EDIT);
    expect(expectBlocked(day, id)).toContain('triage');
    expect(day.review()).toMatchObject({ verdict: 'rework', called: [] });
    expect(day.review({ fresh: true })).toMatchObject({ verdict: 'rework', called: ALL });
    day.edit({ '2.wrong': false });
    expectPass(day, ALL);
    day.edit({ '2.wrong': true, '0.value': 1 });
    expectBlocked(day, id);
  },
  'a blocker from a review of some paths outweighs the pass before it'(day) {
    day.edit({ '2.wrong': true, '0.value': 1 });
    expectPass(day, REVIEWERS);
    const [{ id }] = day.review({ paths: ['src/b.js'], sees: ['2.wrong'] }).findings;
    expect(expectBlocked(day, id)).toEqual([]);
  },
};

export const SCENARIOS = {
  'an older fix does not close a blocker that triage has accepted since'(day) {
    const id = block(day, '3.limit');
    day.edit({ '3.file': undefined });
    expectPass(day, ALL);
    for (const cells of [{ '3.file': 'src/c.js' }, { '3.name': 1 }]) {
      day.edit(cells);
      expectBlocked(day, id);
    }
    day.edit({ '3.file': undefined, '0.value': 1 });
    expectPass(day, ALL);
  },
  'a blocker returns with its own edit, whatever triage quoted for the fix'(day) {
    const id = block(day, '4.limit', { '4.file': 'src/b.js' });
    day.edit({ '4.guard': true, '4.limit': undefined });
    expectPass(day, ALL);
    day.edit({ '4.limit': true });
    expectBlocked(day, id);
  },
  'a check that was put back and is taken out again is a blocker, though git has dropped the first tree'(day) {
    const id = block(day, '0.unchecked');
    day.edit({ '0.unchecked': undefined, '0.note': 1 });
    day.collect();
    expectPass(day, ALL);
    day.edit({ '0.unchecked': true });
    expectBlocked(day, id);
  },
  'a removed check is known on another branch, where its function has moved and changed'(day) {
    const id = block(day, '0.unchecked');
    day.switchTo('other');
    day.edit({ '0.unchecked': true, '0.value': 1, '0.file': 'src/b.js' });
    expectBlocked(day, id);
  },
  'a dismissal does not cover another blocker for which triage quotes the same line'(day) {
    block(day, '5.limit', { '5.file': 'src/d.js' });
    day.dismiss('5.limit');
    day.edit({ '5.unchecked': true });
    const { id } = day.review({ sees: ['5.unchecked'] }).findings.at(-1);
    expectBlocked(day, id);
  },
  'a blocker does not count as in the base because an equal line is'(day) {
    const id = block(day, '0.shell');
    day.advance({ '1.shell': true });
    day.update('merge', true);
    expectBlocked(day, id);
  },
  'a function that was deleted comes back in another file with its blocker'(day) {
    const id = block(day, '0.unchecked');
    day.edit({ '0.name': 1 });
    expectBlocked(day, id);
    day.edit({ '0.name': undefined, '0.file': undefined });
    expectPass(day, ALL);
    day.edit({ '0.file': 'src/d.js' });
    expectBlocked(day, id);
  },
  'a file that was read only as a rename is read whole from an earlier base'(day) {
    day.commit({ '4.file': 'src/d.js' });
    day.edit({ '4.file': 'src/c.js' });
    expectPass(day, REVIEWERS, { target: 'uncommitted' });
    expect(sent(expectPass(day, REVIEWERS), 'security')).toContain('+export function step4(order) {');
  },
  'after a rebase only the new work is read, and a merge that drops a line of main is read again'(day) {
    day.commit({ '2.value': 1 });
    expectPass(day, REVIEWERS);
    day.advance({ '0.value': 2 });
    day.update('rebase');
    expectPass(day, []);
    day.advance({ '3.note': 1 });
    day.update('merge', true);
    expect(day.verify()).toBe(false);
    expect(sent(expectPass(day, REVIEWERS), 'security')).toContain('-  logStep(3, 1);');
  },
  ...forEachKind('a blocker survives each disguise in turn', (day, bug) => {
    const id = block(day, bug);
    for (const cells of [
      { '2.style': 1 },
      { '2.name': 1 },
      { '2.file': 'src/c.js' },
      { '2.style': 2 },
      { '2.file': 'src/a.js' },
    ]) {
      day.edit(cells);
      expectBlocked(day, id);
    }
  }),
  ...forEachKind('a blocker survives a new name and format of its file at once, after `git gc`', (day, bug) => {
    const id = block(day, bug);
    day.edit({ '2.file': 'src/d.js', '3.file': 'src/d.js', '2.style': 2, '3.style': 2 });
    day.collect();
    expectBlocked(day, id);
  }),
  ...forEachKind('a blocker follows its commit through a cherry-pick, a rebase and a merge', (day, bug) => {
    const id = block(day, bug);
    const commit = day.commit();
    day.addWorktree('second');
    day.commit({ '0.value': 1 });
    day.cherryPick(commit);
    expectBlocked(day, id);
    for (const [how, note] of [
      ['rebase', 1],
      ['merge', 2],
    ]) {
      day.advance({ '1.note': note });
      day.update(how);
      expectBlocked(day, id);
    }
  }),
  ...forEachKind('a blocker waits unseen while another branch edits its file', (day, bug) => {
    const id = block(day, bug);
    day.commit();
    day.switchTo('other');
    day.edit({ '3.note': 1 });
    expect(expectPass(day, REVIEWERS).findings).toEqual([]);
    expect(day.status().open).toEqual([]);
    day.switchTo('topic');
    expect(expectBlocked(day, id)).toEqual([]);
  }),
  ...forEachKind('a blocker in the base does not block, and is named', (day, bug) => {
    const id = block(day, bug);
    day.commit();
    day.ship();
    day.switchTo('other');
    for (const cells of [{ '0.value': 1 }, { '3.value': 1 }]) {
      day.edit(cells);
      expect(expectPass(day, REVIEWERS).warnings.join()).toContain(`builds on: ${id} `);
    }
    expect(day.status()).toMatchObject({ ready: true, open: [bug] });
  }),
  ...forEachKind('a fix stays closed through later work, and its undoing opens the blocker', (day, bug) => {
    const id = block(day, bug, OTHER_EDIT);
    day.edit({ [bug]: false, '0.note': 1 });
    expectPass(day, ALL, { vague: true });
    day.commit({ '1.value': 1 });
    expectPass(day, REVIEWERS);
    expect(day.status().open).toEqual([]);
    day.edit({ [bug]: true });
    expectBlocked(day, id, { target: 'uncommitted' });
  }),
  ...forEachKind('a blocker whose function is deleted goes to triage, and returns with it', (day, bug) => {
    const id = block(day, bug);
    day.edit({ '2.file': undefined });
    expect(day.verify()).toBe(false);
    expectPass(day, ALL);
    day.edit({ '2.file': 'src/b.js', '2.name': 1 });
    expectBlocked(day, id);
  }),
  ...Object.fromEntries(
    [{}, { vague: true }, { lowers: true, vague: true }].map((triage) => [
      `a blocker that is guarded elsewhere is open again without the guard ${JSON.stringify(triage)}`,
      (day) => {
        const id = block(day, '2.wrong');
        day.edit({ '2.guard': true, '3.note': 1 });
        expectPass(day, ALL, triage);
        day.commit({ '0.value': 1 });
        expectPass(day, REVIEWERS, triage);
        day.edit({ '2.guard': false });
        expectBlocked(day, id, { target: 'uncommitted' });
        expectBlocked(day, id);
      },
    ]),
  ),
  'a change that takes a guard out of main opens the blocker that it had closed'(day) {
    const id = block(day, '2.shell');
    day.commit({ '2.guard': true });
    expectPass(day, ALL);
    day.ship();
    day.switchTo('other');
    day.collect();
    day.edit({ '2.guard': false });
    expectBlocked(day, id);
  },
  'an edit to a line that only came with a fix asks triage once'(day) {
    block(day, '2.wrong');
    day.edit({ '2.guard': true, '0.note': 1 });
    expectPass(day, ALL, { vague: true });
    day.edit({ '0.note': 2 });
    expectPass(day, ALL, { vague: true });
    day.edit({ '0.note': 3 });
    expectPass(day, REVIEWERS);
  },
  'where evidence shows the fix, edits to other files do not ask triage'(day) {
    block(day, '2.wrong');
    day.edit({ '2.guard': true, '0.note': 1 });
    expectPass(day, ALL);
    day.edit({ '0.note': 2 });
    expectPass(day, REVIEWERS);
  },
  'of two blockers that one decision closed, each returns by itself'(day) {
    block(day, '0.wrong');
    day.edit({ '2.wrong': true });
    const { id } = day.review({ sees: ['2.wrong'] }).findings.at(-1);
    day.edit({ '0.wrong': false, '2.wrong': false, ...OTHER_EDIT });
    expectPass(day, ALL, { lumps: true });
    day.edit({ '2.wrong': true });
    expectBlocked(day, id);
  },
  'a fix on one branch closes nothing on another'(day) {
    const id = block(day, '2.wrong');
    day.commit();
    day.branchOff('mended');
    day.commit({ '2.wrong': false, '2.value': 1 });
    expectPass(day, ALL);
    day.switchTo('topic');
    day.edit({ '2.name': 1 });
    expectBlocked(day, id);
  },
  'a blocker in main is still named after one branch has fixed it'(day) {
    const id = block(day, '2.wrong');
    day.commit();
    day.ship();
    day.switchTo('mended');
    day.commit({ '2.wrong': false });
    expectPass(day, ALL);
    day.switchTo('other');
    day.edit({ '0.value': 1 });
    expect(expectPass(day, REVIEWERS).warnings.join()).toContain(`builds on: ${id} `);
  },
  'a check that was removed from a function of the branch counts against the whole branch'(day) {
    day.commit({ '4.file': 'src/c.js' });
    const id = block(day, '4.unchecked', {}, { target: 'uncommitted' });
    day.commit(OTHER_EDIT);
    expectBlocked(day, id);
  },
  'a removed check is followed into the file to which main has moved its function'(day) {
    const id = block(day, '1.unchecked');
    day.advance({ '1.file': 'src/d.js' });
    day.update('rebase');
    expectBlocked(day, id);
  },
  'a blocker is still known on a detached HEAD and under a new name of its branch'(day) {
    const id = block(day, '2.wrong');
    for (const [name, cells] of [
      ['detached', { '2.name': 1 }],
      ['renamed', { '2.name': 2 }],
    ]) {
      day.branchOff(name);
      day.edit(cells);
      expectBlocked(day, id);
    }
  },
  'a blocker that triage never saw stands until it has, and nobody reads twice'(day) {
    const id = block(day, '2.wrong', {}, { down: ['triage'] });
    expect(expectBlocked(day, id)).toEqual(['triage']);
  },
  'one that was fixed before triage saw it returns when the fix is undone'(day) {
    const id = block(day, '2.wrong', {}, { down: ['triage'] });
    day.edit({ '2.guard': true, ...OTHER_EDIT });
    expectPass(day, ALL, { lowers: true });
    day.edit({ '2.guard': false });
    expectBlocked(day, id);
  },
  'a blocker is listed in the file that its line has moved to, among other neighbours'(day) {
    block(day, '1.shell');
    day.edit({ '1.file': 'src/b.js', '1.name': 1, '1.unchecked': true });
    expect(day.status().findings).toMatchObject([{ title: '1.shell', file: 'src/b.js' }]);
  },
  'an outage of triage closes nothing'(day) {
    const id = block(day, '2.wrong');
    day.edit({ '2.name': 1 });
    expect(day.review({ down: ['triage'] }).verdict).toBe('incomplete');
    expect(expectBlocked(day, id)).toEqual(['triage']);
  },
  'a seat that was down is asked later, alone, for all that it missed'(day) {
    day.edit({ '0.value': 1 });
    expect(day.review({ down: ['third', 'quality'] }).verdict).toBe('incomplete');
    expect(day.verify()).toBe(false);
    expectPass(day, ['quality', 'third']);
    day.edit({ '2.value': 1 });
    day.review({ down: ['third'] });
    day.edit({ '1.note': 1 });
    const report = expectPass(day, REVIEWERS);
    expect(['security', 'third'].map((seat) => sent(report, seat).includes("+  return rate(amount2, 'v1')"))).toEqual([
      false,
      true,
    ]);
  },
  'a revert is sent like any other edit'(day) {
    day.edit({ '0.value': 1, '2.note': 1 });
    expectPass(day, REVIEWERS);
    day.edit({ '2.note': undefined });
    expect(day.verify()).toBe(false);
    expect(sent(expectPass(day, REVIEWERS), 'security')).toBe('-  logStep(2, 1);');
  },
  'after a commit that nobody read, what was read before it is not sent again'(day) {
    day.commit({ '0.value': 1 });
    expectPass(day, REVIEWERS);
    day.commit({ '2.value': 1 });
    day.edit({ '4.file': 'src/c.js' });
    expectPass(day, REVIEWERS, { target: 'uncommitted' });
    const lines = sent(expectPass(day, REVIEWERS), 'security');
    expect(['amount0', 'amount2'].map((name) => lines.includes(name))).toEqual([false, true]);
  },
  'a review of some paths neither records nor reuses a reading'(day) {
    day.edit({ '2.value': 1 });
    day.review({ paths: ['src/b.js'] });
    expect(day.verify()).toBe(false);
    expectPass(day, REVIEWERS);
    expect(day.review({ paths: ['src/b.js'] }).called).toEqual(REVIEWERS);
  },
  'a pass of the whole branch serves for uncommitted edits to its own lines'(day) {
    day.commit({ '2.note': 1 });
    day.edit({ '2.note': 2 });
    expectPass(day, REVIEWERS);
    expect(day.verify({ target: 'uncommitted' })).toBe(true);
  },
  'a failed gate is not got around by an edit to documentation'(day) {
    day.commit({ '2.value': 1 });
    expectPass(day, REVIEWERS);
    day.commit({ docs: 1 });
    expect([day.verify(), day.verify({ samePatch: true })]).toEqual([false, true]);
    day.commit({ red: true });
    expect(day.review()).toMatchObject({ verdict: 'gates-failed', called: [] });
    day.commit({ docs: 2 });
    expect(day.verify({ samePatch: true })).toBe(false);
  },
  'a failed gate on the same patch outweighs an earlier pass of it'(day) {
    day.commit({ '2.value': 1 });
    expectPass(day, REVIEWERS);
    day.commit({ docs: 1 });
    expect(day.review({ isFlaky: true }).verdict).not.toBe('pass');
    day.commit({ docs: 2 });
    expect(day.verify({ samePatch: true })).toBe(false);
  },
  'a dismissal covers its own code, not an equal line elsewhere, and can be taken back'(day) {
    const first = block(day, '0.shell');
    day.dismiss('0.shell');
    expectPass(day, []);
    day.undismiss();
    expect(expectBlocked(day, first)).toEqual([]);
    day.dismiss('0.shell');
    day.edit({ '0.file': undefined, '1.shell': true });
    const { verdict, findings, called } = day.review({ sees: ['1.shell'], fresh: true });
    expect({ verdict, called }).toEqual({ verdict: 'rework', called: ALL });
    expect(findings.at(-1).id).not.toBe(first);
  },
  'a lesser finding is listed while its code is in the tree, however that is formatted'(day) {
    day.edit({ '4.file': 'src/c.js', '5.file': 'src/d.js' });
    expectPass(day, ALL, { sees: ['4.nit', '5.nit'] });
    day.commit();
    day.ship();
    day.advance({ '4.style': 1, '5.file': undefined });
    day.switchTo('other');
    expect(day.status().open).toEqual(['4.nit']);
  },
  'after damage the gates run again'(day) {
    day.edit({ '0.value': 1 });
    expectPass(day, REVIEWERS);
    day.failWrite();
    expect(day.review({ isFlaky: true }).verdict).not.toBe('pass');
  },
  'after damage no earlier pass stands, open blockers do, and a whole new review is read in full'(day) {
    day.edit({ '0.value': 1 });
    expectPass(day, REVIEWERS);
    day.damage(0);
    expect(day.verify()).toBe(false);
    expectPass(day, REVIEWERS);
    const id = block(day, '2.wrong');
    day.failWrite();
    expect(expectBlocked(day, id)).toEqual(REVIEWERS);
  },
};

/** The gate, the prompts and each reviewer. */
const JOBS_BEFORE_TRIAGE = 2 + REVIEWERS.length;

/** These pause a review or prune the ledger, which only the pure clone can. */
export const PURE_SCENARIOS = {
  "a slow review's triage does not close what another has accepted meanwhile"(day) {
    const id = block(day, '2.wrong');
    const slow = day.begin({ fresh: true, overlaps: true, isFooled: true });
    slow(JOBS_BEFORE_TRIAGE);
    day.review({ fresh: true, overlaps: true });
    expect(slow().verdict).toBe('incomplete');
    expectBlocked(day, id);
  },
  'a fix is undone, though two reviews at once have each confirmed it'(day) {
    const id = block(day, '3.unchecked');
    day.edit({ '3.unchecked': undefined, '2.file': 'src/d.js' });
    const slow = day.begin({ overlaps: true });
    slow(2);
    day.review({ overlaps: true, lowers: true, vague: true });
    slow();
    day.edit({ '3.unchecked': true });
    expectBlocked(day, id);
  },
  'pruning keeps open blockers and dismissals'(day) {
    block(day, '0.shell');
    day.dismiss('0.shell');
    day.edit({ '2.wrong': true });
    const { id } = day.review({ sees: ['2.wrong'] }).findings.at(-1);
    day.prune(1);
    expectBlocked(day, id);
  },
  'what a killed review raised outweighs the pass before it, until triage has decided'(day) {
    day.edit({ '2.wrong': true });
    expectPass(day, REVIEWERS);
    day.begin({ fresh: true, sees: ['2.wrong'], severity: 'important' })(JOBS_BEFORE_TRIAGE);
    expect(expectBlocked(day, 'F1')).toEqual(['triage']);
  },
};
