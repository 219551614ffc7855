/** The command line, and the commands that only it has. */
import { Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { Repo } from '../change/git.ts';
import * as shared from '../hosts/actions.ts';
import { CI_OPTIONS, flagOf, REVIEW_OPTIONS } from '../pipeline/review-options.ts';
import { UsageError } from '../system/errors.ts';
import { pluginPath } from '../system/plugin-root.ts';
import { inTerminal } from './terminal.ts';

const EPILOGUE = `
Examples:
  tribunal review --base main --scope "Add refunds"   a branch, against its task
  tribunal review --base origin/main --trust base     someone else's branch
  tribunal review --pr 12 --comment                   a pull request
  tribunal dismiss F2 --reason "the caller checks this"

Exit codes of a review:
  0 pass, or empty   1 rework       2 wrong usage or settings
  3 gates-failed     4 incomplete   70 a bug in Tribunal   130 interrupted

Settings: .tribunal.yaml, all optional. \`tribunal init\` writes one.
The manual: ${pluginPath('README.md')}`;

const { action, json, format, status, show, repro, dismiss, allow, backlog, doctor, stats, verify } = shared;

const review = action({
  summary: 'review the uncommitted work, or else the branch',
  description: 'review a change: with no option the uncommitted work, or else the branch',
  argument: ['[paths...]', 'review only these files and folders'],
  options: { ...REVIEW_OPTIONS, ...CI_OPTIONS, json, format },
  run: async ({ repo }, options, paths) => ({
    exit: await (await import('./review.ts')).review(repo(), paths, options),
  }),
});

const init = action({
  summary: 'write a settings file, or a GitHub workflow',
  description: 'write a commented .tribunal.yaml from what is detected; never overwrites',
  options: { ci: { description: 'write a GitHub workflow that reviews pull requests instead' } },
  run: async ({ repo }, options) => (await import('../actions/init.ts')).init(repo(), options),
});

const handover = action({
  summary: "give the agent's next review its task or plan",
  description: "say that the agent's work is done, and give the task or plan to check it against",
  options: {
    scope: { value: 'text', description: 'the task and its plan' },
    scopeFile: REVIEW_OPTIONS.scopeFile,
    clear: { description: "end this branch's plan, so that what is left of it is no longer checked" },
  },
  run: async ({ repo }, options) => (await import('../actions/handover.ts')).handover(repo(), options),
});

/** The GitHub Action's job for comments. With no description, it is not listed. */
const respond = action({
  description: '',
  options: {},
  run: async ({ signal }) => (await import('../forge/github/respond.ts')).respond(process.env, signal()),
});

function optionOf([name, { value, description, choices, isRepeated }]: [string, shared.Specs[string]]): Option {
  const option = new Option(`--${flagOf(name)}${value ? ` <${value}>` : ''}`, description);
  if (choices) option.choices(choices);
  if (isRepeated) option.argParser((word, earlier: string[] = []) => [...earlier, word]);
  return name === 'format' ? option.conflicts('json') : option;
}

export function buildProgram(repo: () => Repo, exitWith: (code: number) => void): Command {
  const program = new Command('tribunal')
    .description(
      'Reviews a change: your build, lint and test first, then several models, then a triage of what they found.',
    )
    .version(manifest.version)
    .showHelpAfterError('Run `tribunal --help` for the commands and their options.')
    .addHelpText('afterAll', ({ command }) => (command.parent && command.name() !== 'review' ? '' : EPILOGUE))
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .exitOverride();

  function addGroup(heading: string, actions: Record<string, shared.Action>): void {
    program.commandsGroup(heading);
    for (const [name, spec] of Object.entries(actions)) {
      const { summary = '', description, argument, options } = spec;
      const command = program.command(name, { hidden: !description }).summary(summary).description(description);
      if (argument) command.argument(...argument);
      for (const option of Object.entries(options)) command.addOption(optionOf(option));
      command.action(async () => exitWith(await inTerminal(repo, spec, command.opts(), command.args)));
    }
  }

  addGroup('Every day:', { review, status, show, repro, dismiss, allow, backlog });
  addGroup('Setting up:', { doctor, init, stats });
  program.helpCommand('help [command]', 'list the options of a command');
  addGroup('For scripts:', { verify, handover, respond });
  // The server learns of its repository with each call.
  program
    .command('mcp')
    .summary('serve reviews to an MCP client')
    .description('serve review, status, show, verify and the backlog to an MCP client on stdio')
    .action(async () => (await import('../mcp/server.ts')).serve());
  for (const name of ['setup', 'fix', 'auto']) {
    const refusal = `\`${name}\` is for an agent's session. Type /tribunal:${name} in Claude Code or Copilot CLI.`;
    const command = program.command(name, { hidden: true }).argument('[words...]').allowUnknownOption();
    command.action(() => Promise.reject(new UsageError(refusal)));
  }
  return program;
}

export { CommanderError };
