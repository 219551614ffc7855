/** The seats: those of `agents/panel.yaml`, as the settings adjust them. */
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parse } from 'yaml';
import { matchPatterns } from '../change/selection.ts';
import { HOST_NAMES, type HostName } from '../config/hosts.ts';
import type { Config } from '../config/load.ts';
import { explain } from '../config/parse.ts';
import { isSeatSettings } from '../config/settings.checks.ts';
import type { SeatSettings } from '../config/settings.schema.ts';
import { TRIAGE } from '../findings/finding.ts';
import { REQUIREMENTS } from '../findings/requirements.ts';
import type { Part, ProgramName, Seat } from '../review/run.ts';
import { UsageError } from '../system/errors.ts';
import { pluginPath } from '../system/plugin-root.ts';
import { findProgram } from '../system/programs.ts';
import { once } from '../text/once.ts';
import type { Patch } from '../text/patch.ts';
import { parseAgentFile } from './agent-file.ts';
import { installCommand } from './backends/programs.ts';

type UsualPanel = { seats: Record<string, { model: string[]; effort?: string }>; aliases?: Record<string, string> };

const DEFAULT_TIMEOUT_SECONDS = 900;
/** In a built-in agent's file, this line parts the seat's method from the contract that every seat of its role keeps. */
const CONTRACT_MARK = '<!-- contract -->\n\n';

const readBuiltIn = (name: string) => readFileSync(pluginPath('agents', name), 'utf8');
const usualPanels = once((): Record<ProgramName, UsualPanel> => parse(readBuiltIn('panel.yaml')));
const roleOf = (name: string) => (name === TRIAGE || name === REQUIREMENTS ? name : 'reviewer');

/** The host's reviewers, and then triage. */
export function resolvePanel(host: HostName, config: Config): Seat[] {
  const names = Object.keys({ ...usualPanels()[host].seats, ...config.panel });
  const panel = [...names.filter((name) => roleOf(name) === 'reviewer'), TRIAGE].flatMap((name) => {
    const given = config.panel[name] ?? {};
    return (given && resolveSeat(name, given, host, config)) || [];
  });
  if (panel.length < 2) throw new UsageError(`${config.file} removes every reviewer. Leave at least one.`);
  return panel;
}

/** It has `quality`'s models. Where that seat is a command or is removed, it sits only if the settings name it. */
export function requirementsSeat(host: HostName, config: Config): Seat | undefined {
  const { [REQUIREMENTS]: own, quality = {} } = config.panel;
  const hasModels = quality !== false && !quality.command;
  if (own === false || (own === undefined && !hasModels)) return undefined;
  const { via, model, effort, timeout }: SeatSettings = hasModels && !own?.command && !own?.via ? quality : {};
  return resolveSeat(REQUIREMENTS, { via, model, effort, timeout, ...own, paths: undefined }, host, config);
}

function resolveSeat(name: string, given: SeatSettings, host: HostName, config: Config): Seat | undefined {
  const file = readSeatFile(config.seatFiles[name], given.prompt);
  const { via = host, effort = file?.effort, timeout = DEFAULT_TIMEOUT_SECONDS, paths } = given;
  // A seat's file is written for a host, and names a host's model.
  const model = given.model ?? (HOST_NAMES.some((one) => one === via) ? file?.model : undefined);
  const asked = typeof model === 'object' && !Array.isArray(model) ? model[via] : model;
  const command = given.command?.map(String);
  const role = roleOf(name);
  const isWanted = usualPanels()[host].seats[name] || asked || command || file || given.via || paths;
  if (role === 'reviewer' && !isWanted) return undefined;
  const { seats, aliases } = usualPanels()[via];
  const usual = seats[name] ?? seats.quality;
  const models = [asked ?? usual?.model ?? []].flat().map((alias) => aliases?.[alias] ?? alias);
  const commandModel = asked ? (models[0] ?? '') : basename(command?.[0] ?? '');
  const program = via === host ? { via } : { via, besideHost: true };
  return {
    name,
    role,
    backend: command ? { via: 'command', command } : program,
    models: command ? [commandModel] : models,
    hasUsualModels: !asked,
    effort: effort ?? usual?.effort,
    paths,
    isSpecialist: paths !== undefined || file !== undefined,
    instructions: instructionsOf(name, file?.body),
    timeoutSeconds: timeout,
  };
}

function readSeatFile(text: string | undefined, path = ''): (SeatSettings & { body: string }) | undefined {
  if (text === undefined) return undefined;
  const { frontMatter, body } = parseAgentFile(text, path);
  if (body === '') throw new UsageError(`${path} is empty. Write in it what the seat should look for.`);
  const settings = { model: frontMatter.model ?? undefined, effort: frontMatter.effort ?? undefined };
  if (isSeatSettings(settings)) return { ...settings, body };
  throw new UsageError(`${path}, front matter: ${explain(isSeatSettings.errors ?? [])[0]?.message}`);
}

/** A team's `own` text says what to look for. The seat's line and the contract of the answer are ours to add. */
function instructionsOf(name: string, own: string | undefined): string {
  const file = `${own && roleOf(name) === 'reviewer' ? 'quality' : name}.md`;
  const [method = '', contract = ''] = parseAgentFile(readBuiltIn(file), file).body.split(CONTRACT_MARK);
  if (!own) return method + contract;
  return `# A seat of this project's own\n\nTribunal seat: ${name}\n\n${own.replace(/^Tribunal seat: .*\n*/gm, '')}\n\n${contract}`;
}

export const pathsOf = (patches: readonly Patch[]) => [...new Set(patches.map(({ path }) => path))];

/** A file that is moved out of a seat's `paths` is its business too. */
function sitsOn({ paths }: Seat, patches: readonly Patch[]): boolean {
  const isMatch = paths && matchPatterns(paths);
  return !isMatch || patches.some(({ path, oldPath = path }) => isMatch(path) || isMatch(oldPath));
}

/** The part that holds `patches`, with those of `seats` whose `paths` it touches. `all` has the files' old names. */
export function partOf(seats: readonly Seat[], patches: readonly Patch[], all = patches): Part {
  const paths = new Set(pathsOf(patches));
  const own = all.filter(({ path }) => paths.has(path));
  return { paths: [...paths], seats: seats.filter((seat) => sitsOn(seat, own)).map(({ name }) => name) };
}

/** For seats that will run as a process. Said before any gate runs, since the panel that the user asked for cannot sit. */
export function requirePrograms(seats: readonly Seat[], config: Config, patches: readonly Patch[]): void {
  for (const { name, backend } of seats.filter((seat) => patches.length > 0 && sitsOn(seat, patches))) {
    const line = config.viaLines?.[name];
    if (backend.via === 'command' || !line || findProgram(backend.via)) continue;
    const advice = `Install it (${installCommand(backend.via)}) and log in, or take \`via\` off the ${name} seat.`;
    throw new UsageError(`${config.file}, line ${line}: \`${backend.via}\` is not on PATH. ${advice}`);
  }
}
