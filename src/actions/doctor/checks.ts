/** What `tribunal doctor` looks at. One problem hides no other that can still be seen. */
import { accessSync, constants, existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { Repo } from '../../change/git.ts';
import { projectMasker } from '../../change/project-masker.ts';
import { readClaudeSettings } from '../../config/claude-settings.ts';
import { HOST_NAMES, type HostName } from '../../config/hosts.ts';
import { type Config, loadConfig } from '../../config/load.ts';
import { damageIn } from '../../findings/facts.ts';
import { describeGates, describeSecretScan, isApproved, projectGates } from '../../gates/plan.ts';
import { PROGRAM_NAMES, type ProgramName, type Seat } from '../../review/run.ts';
import { allowedModels, isQuorum, reviewers } from '../../review/seats.ts';
import { findSandbox } from '../../sandbox/sandbox.ts';
import { cloudVariable, FABLE_OFFER, fitToAccount } from '../../seats/account.ts';
import { exportedKey, installCommand, offerBackends, PROGRAMS } from '../../seats/backends/programs.ts';
import { requirementsSeat, resolvePanel } from '../../seats/panel.ts';
import { cloneStore, SESSION_VERSION, worktreeStore } from '../../store/layout.ts';
import { readLedger } from '../../store/ledger.ts';
import { readSeatCaller } from '../../store/notes.ts';
import { listNames, readRecords } from '../../store/records.ts';
import { storedReports } from '../../store/reports.ts';
import { messageOf, UsageError } from '../../system/errors.ts';
import { runProcess } from '../../system/process.ts';
import { findProgram } from '../../system/programs.ts';
import { isOlder, OLDEST_NODE } from '../../system/versions.ts';
import { withCommas } from '../../text/join.ts';
import { asClause, count, gateLabel } from '../../text/words.ts';

type MachineTopic = 'node' | 'git' | 'host' | 'back end' | 'sandbox';
type Topic = MachineTopic | 'repository' | 'settings' | 'seat' | 'account' | 'gate' | 'session' | 'store';
/** Only a `problem` keeps a review from running. */
export type Check = { topic: Topic; status: 'ok' | 'absent' | 'warning' | 'problem'; found: string; mend?: string };

const OLDEST_GIT = '2.30';
/** Copilot CLI unpacks itself on its first start. */
const VERSION_TIMEOUT_MS = 60_000;
const BRIDGE_NAMES = { claude: 'hook module', copilot: 'extension' };
const BRIDGE_MENDS = {
  claude: 'Update Claude Code to 2.1.340 or later, and restart it. An organisation can also forbid hook modules.',
  copilot: 'Update Copilot CLI and restart it. With -p or --plugin-dir, extensions need --experimental.',
};

const check = (topic: Topic, status: Check['status'], found: string, mend?: string) => ({ topic, status, found, mend });
const isHost = (name: string) => HOST_NAMES.some((host) => host === name);

export async function checkAll(openRepo: () => Repo, host: HostName): Promise<Check[]> {
  const names = PROGRAM_NAMES.filter((name) => isHost(name) || findProgram(name));
  const probes = Promise.all(names.map((name) => probe(name, PROGRAMS[name])));
  const [git, programs, sandbox] = await Promise.all([checkGit(), probes, checkSandbox()]);
  const machine = [checkNode(), git, ...programs.map(checkProgram), sandbox];
  if (git.status !== 'ok') return machine;
  const working = programs.flatMap(({ name, works }) => (works ? name : []));
  const project = await orProblems('repository', async () => {
    const repo = openRepo();
    const settings = await orProblems('settings', () => checkSettings(repo, host, working));
    return [check('repository', 'ok', repo.root), ...settings, ...checkSessions(repo), ...checkStore(repo)];
  });
  return [...machine, ...project];
}

/** A usage error already says how to fix itself. */
function orProblems(topic: Topic, work: () => Promise<Check[]>): Promise<Check[]> {
  return work().catch((error) => {
    if (!(error instanceof UsageError)) throw error;
    const problems = topic === 'settings' ? error.message.split('\n') : [error.message];
    return problems.map((found) => check(topic, 'problem', found));
  });
}

function checkNode(): Check {
  const { node } = process.versions;
  if (isOlder(node, OLDEST_NODE)) return check('node', 'problem', node, `Install Node ${OLDEST_NODE} or later.`);
  const mend = 'The hosts start our hooks as `node`. Add its folder to PATH.';
  return findProgram('node') ? check('node', 'ok', node) : check('node', 'warning', `${node}, but not on PATH`, mend);
}

async function checkGit(): Promise<Check> {
  const { works, found } = await probe('git', { oldest: OLDEST_GIT });
  const mend = `Install git ${OLDEST_GIT} or later, and add its folder to PATH.`;
  return works ? check('git', 'ok', found) : check('git', 'problem', found, mend);
}

async function probe<Name extends string>(name: Name, wanted: { oldest: string; versionArguments?: string[] }) {
  const { oldest, versionArguments = ['--version'] } = wanted;
  const failed = (found: string) => ({ name, found, works: false, version: undefined });
  const path = findProgram(name);
  if (!path) return failed(`\`${name}\` is not on PATH`);
  // Away from the project, whose settings a host might load.
  const ran = await runProcess({ command: [path, ...versionArguments], cwd: tmpdir(), timeoutMs: VERSION_TIMEOUT_MS });
  const cause = asClause(ran.stderr || ran.stdout, 200) || `${ran.ending}, exit ${ran.exitCode}`;
  if (ran.exitCode !== 0) return failed(`${path} does not start (${cause})`);
  const version = /\d+(\.\d+)+/.exec(ran.stdout)?.[0];
  const found = `${version ?? 'of unknown version'} at ${path}`;
  if (version && isOlder(version, oldest)) return failed(`${found} is too old: Tribunal needs ${oldest} or later`);
  return { name, found, works: true, version };
}

/** A program that is missing is no problem by itself: the seats say whether they need it. */
function checkProgram({ name, works, found, version }: Awaited<ReturnType<typeof probe<ProgramName>>>): Check {
  const { title, oldest, oldestForBackground = oldest } = PROGRAMS[name];
  const topic = isHost(name) ? 'host' : 'back end';
  const install = `To use it, run ${installCommand(name)} and log in.`;
  if (!works) return check(topic, findProgram(name) ? 'warning' : 'absent', `${title}: ${found}`, install);
  if (!version || !isOlder(version, oldestForBackground)) return check(topic, 'ok', `${title} ${found}`);
  const update = `Reviews in the background need ${oldestForBackground} or later. Until then the agent calls the seats, and the host may say that a hooks module did not load. Update it with ${installCommand(name)}.`;
  return check(topic, 'warning', `${title} ${found}`, update);
}

/** A review needs no sandbox, so its lack is never a problem. */
async function checkSandbox(): Promise<Check> {
  const sandbox = await findSandbox();
  if ('kind' in sandbox) return check('sandbox', 'ok', `${sandbox.kind} at ${sandbox.program}`);
  const mend = 'Until then, blockers still block, but the scripts that would reproduce them are not run.';
  return check('sandbox', 'absent', sandbox.missing, mend);
}

/** `working` are the programs that start. */
async function checkSettings(repo: Repo, host: HostName, working: readonly ProgramName[]): Promise<Check[]> {
  const config = loadConfig(repo);
  const seats = [resolvePanel(host, config), requirementsSeat(host, config) ?? []].flat();
  const panel = seats.map(fitToAccount(repo, { host, config, reuses: true }));
  const paying = working.filter((name) => panel.some(({ backend }) => backend.via === name));
  // A seat that runs as a process gets its own value, but a subagent cannot.
  const effort = "CLAUDE_CODE_EFFORT_LEVEL is set, and outranks the effort of seats that are Claude Code's subagents";
  const isEffortSet = host === 'claude' && process.env.CLAUDE_CODE_EFFORT_LEVEL;
  return [
    check('settings', 'ok', `${config.file ?? 'no file, so the defaults'} (auto: ${config.auto})`),
    ...checkSeats(repo, panel, working),
    ...(isEffortSet ? [check('seat', 'warning', effort, 'Unset it, and use /effort for your own session.')] : []),
    ...offerBackends(panel, working).map((offer) => check('back end', 'absent', offer)),
    ...paying.map((name) => check('account', 'ok', `${PROGRAMS[name].title} bills ${payerOf(repo, name, panel)}`)),
    ...(await orProblems('gate', () => checkGates(repo, config))),
  ];
}

function checkSeats(repo: Repo, panel: readonly Seat[], working: readonly ProgramName[]): Check[] {
  const canStart = ({ backend }: Seat) => {
    if (backend.via !== 'command') return working.includes(backend.via);
    const [program = ''] = backend.command;
    return findProgram(/[\\/]/.test(program) ? resolve(repo.root, program) : program) !== undefined;
  };
  const hasQuorum = isQuorum(reviewers({ panel }).filter(canStart).length, reviewers({ panel }).length);
  return panel.map((seat) => {
    const { name, role, lacked, effort, paths, backend } = seat;
    // A command's arguments may hold a key, so only its program is shown.
    const found = withCommas(
      backend.via === 'command'
        ? `${name}: the program ${backend.command[0]}`
        : [
            `${name}: ${allowedModels(seat).join(', then ')} on ${PROGRAMS[backend.via].title}`,
            effort && `effort ${effort}`,
          ],
      role === 'requirements' && 'where there is a scope',
      paths && `only for ${paths.join(' ')}`,
      lacked && `without ${lacked.join(' and ')}, which the account lacked within the last day`,
    );
    if (canStart(seat)) return check('seat', 'ok', found);
    const failed = (mend: string, isNeeded = !hasQuorum || role === 'triage') =>
      check('seat', isNeeded ? 'problem' : 'warning', `${found}, which cannot be started`, mend);
    if (backend.via === 'command') return failed(`Install it, or fix \`panel.${name}.command\` in the settings.`);
    const install = `Run ${installCommand(backend.via)}`;
    return backend.besideHost
      ? failed(`${install}, or take \`via\` off the seat.`, true)
      : failed(`${install} and log in.`);
  });
}

function payerOf(repo: Repo, name: ProgramName, panel: readonly Seat[]): string {
  const env = { ...process.env, ...(name === 'claude' && readClaudeSettings(repo).login.env) };
  const isWithheld = panel.some(({ backend, withheld }) => backend.via === name && withheld);
  const end = isWithheld ? `. ${FABLE_OFFER}` : '.';
  if (name === 'claude' && cloudVariable(env)) return `the cloud account that ${cloudVariable(env)} chooses${end}`;
  const key = exportedKey(name, env);
  if (!key) return `its own login${end}`;
  return `the key in ${key}, ${name === 'gemini' ? 'unless its settings choose a login' : 'and not your login'}${end}`;
}

async function checkGates(repo: Repo, config: Config): Promise<Check[]> {
  const { code, reason = 'built in' } = describeSecretScan(config);
  const scan = check('gate', code ? 'warning' : 'ok', `secrets gate: ${reason}`);
  const gates = projectGates(repo, config);
  const mend = 'Name yours under `gates` in .tribunal.yaml; `tribunal init` writes one.';
  if (gates.length === 0) return [scan, check('gate', 'absent', 'no build, lint or test command was detected', mend)];
  const checks = (await describeGates(gates, await projectMasker(repo))).map((planned, index) => {
    const gate = gates[index];
    const label = gateLabel(planned);
    if (planned.code === 'turned-off') return check('gate', 'absent', `${label}: ${planned.reason}`);
    if (planned.code) return check('gate', 'warning', `${label} is skipped: ${planned.reason}`);
    if (gate?.origin !== 'detected') return check('gate', 'ok', `${label}: from the settings`);
    const wait = isApproved(repo, gate) ? '' : '; automatic reviews skip it until you have started one by hand';
    return check('gate', 'ok', `${label}: detected${wait}`);
  });
  return [scan, ...checks];
}

/** Which way each host's latest session here calls the seats. Only a session can find that out. */
function checkSessions(repo: Repo): Check[] {
  const checks = HOST_NAMES.flatMap((host) => {
    const caller = readSeatCaller(repo, host);
    const bridge = `${PROGRAMS[host].title}, in its latest session: the ${BRIDGE_NAMES[host]}`;
    if (caller === 'host') return check('session', 'ok', `${bridge} calls the seats`);
    const found = `${bridge} is not running, so the agent calls the seats, which costs it turns`;
    return caller ? check('session', 'warning', found, BRIDGE_MENDS[host]) : [];
  });
  const none = 'none yet. In a host, /tribunal:doctor says whether reviews run in the background';
  return checks.length > 0 ? checks : [check('session', 'absent', none)];
}

function checkStore(repo: Repo): Check[] {
  const runs = worktreeStore(repo, 'runs');
  const root = dirname(runs);
  const damage: Check[] = [];
  const onDamage = (message: string) => damage.push(check('store', 'warning', message));
  try {
    accessSync(existsSync(root) ? join(root, '/') : repo.gitDir, constants.W_OK);
    Array.from(storedReports(repo, onDamage));
    damageIn(readLedger(repo)).forEach(onDamage);
    readRecords(cloneStore(repo, 'approved'), onDamage);
    readRecords(worktreeStore(repo, 'sessions'), onDamage, SESSION_VERSION);
  } catch (error) {
    return [check('store', 'problem', messageOf(error), `Make ${root} a folder that you can read and write.`)];
  }
  return [check('store', 'ok', `${count(listNames(runs).length, 'run')} in ${root}`), ...damage];
}
