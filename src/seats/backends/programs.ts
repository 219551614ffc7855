/** The programs that a seat can be called through. */
import { PROGRAM_NAMES, type ProgramName, type Seat } from '../../review/run.ts';
import { reviewers } from '../../review/seats.ts';
import { findProgram } from '../../system/programs.ts';

interface Program {
  title: string;
  /** The company that gets the code. */
  company: string;
  /** Its arguments to `npm install -g`. */
  npmArguments: string;
  /** The oldest version that has all our flags or, for Codex and Gemini CLI, that we have tried. */
  oldest: string;
  /** The oldest that loads our module, where that is a later one. */
  oldestForBackground?: string;
  versionArguments?: string[];
  loginHint: string;
  /** Exported, these outrank the program's own login. */
  keyVariables: string[];
}

export const PROGRAMS: Record<ProgramName, Program> = {
  claude: {
    title: 'Claude Code',
    company: 'Anthropic',
    // Its install script puts the binary in place, and npm 12 runs no such script unless it is named.
    npmArguments: '@anthropic-ai/claude-code --allow-scripts=@anthropic-ai/claude-code',
    oldest: '2.1.169',
    oldestForBackground: '2.1.340',
    loginHint: 'run `claude` and log in, or set ANTHROPIC_API_KEY',
    keyVariables: ['ANTHROPIC_AUTH_TOKEN', 'ANTHROPIC_API_KEY'],
  },
  copilot: {
    title: 'Copilot CLI',
    company: 'GitHub',
    npmArguments: '@github/copilot',
    oldest: '1.0.89',
    // With this flag, as a seat has it, the installed version runs and not a newer one that it has downloaded.
    versionArguments: ['--no-auto-update', '--version'],
    loginHint: 'run `copilot login`, or set COPILOT_GITHUB_TOKEN',
    keyVariables: ['COPILOT_GITHUB_TOKEN', 'GH_TOKEN', 'GITHUB_TOKEN'],
  },
  codex: {
    title: 'Codex',
    company: 'OpenAI',
    npmArguments: '@openai/codex',
    oldest: '0.177.3',
    loginHint: 'run `codex login`, or set CODEX_API_KEY',
    keyVariables: ['CODEX_API_KEY'],
  },
  gemini: {
    title: 'Gemini CLI',
    company: 'Google',
    npmArguments: '@google/gemini-cli',
    oldest: '0.72.0',
    loginHint: 'set GEMINI_API_KEY, since Gemini CLI serves no individual Google login',
    keyVariables: ['GEMINI_API_KEY'],
  },
};

export const installCommand = (name: ProgramName) => `\`npm install -g ${PROGRAMS[name].npmArguments}\``;

/** The name of the variable whose key the program will use. */
export const exportedKey = (name: ProgramName, env: NodeJS.ProcessEnv) =>
  PROGRAMS[name].keyVariables.find((variable) => env[variable]);

/** For a panel that one program serves. `via` sends code to another company, so it is only ever offered. */
export function offerBackends(panel: readonly Seat[], among: readonly ProgramName[] = PROGRAM_NAMES): string[] {
  const used = new Set(reviewers({ panel }).map(({ backend }) => backend.via));
  // Copilot CLI's own panel already has Claude's models.
  const others = among.filter((via) => used.size === 1 && !used.has(via) && via !== 'claude' && findProgram(via));
  return others.map((via) => {
    const { title, company } = PROGRAMS[via];
    return `${title} can add a reviewer from another provider: set \`panel: { edge-cases: { via: ${via} } }\`. That sends your code to ${company}.`;
  });
}
