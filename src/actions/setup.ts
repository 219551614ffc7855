import type { Repo } from '../change/git.ts';
import { projectMasker } from '../change/project-masker.ts';
import type { HostName } from '../config/hosts.ts';
import { loadConfig } from '../config/load.ts';
import { approve, describeGates, projectGates } from '../gates/plan.ts';
import { asksFableUnnamed, FABLE_OFFER, fitToAccount } from '../seats/account.ts';
import { resolvePanel } from '../seats/panel.ts';
import { hasAgreedToFable, setFableConsent } from '../store/notes.ts';
import { UsageError } from '../system/errors.ts';
import { asLines } from '../text/join.ts';
import { gateLabel } from '../text/words.ts';

const FABLE_AGREED =
  'Fable reviews in this clone, even where your plan bills it in usage credits. `/tribunal:setup --no-fable` takes that back.';

/** Lets the automatic review run the project's gates. It speaks of Fable only where there is a choice to make. */
export async function setup(repo: Repo, host: HostName = 'claude', args = ''): Promise<string> {
  const choice = args.trim().toLowerCase();
  if (!/^((--)?(no-)?fable)?$/.test(choice))
    throw new UsageError('Say /tribunal:setup alone, or with --fable or --no-fable.');
  if (choice) setFableConsent(repo, !choice.includes('no-'));
  const config = loadConfig(repo);
  const seats = resolvePanel(host, config).filter(asksFableUnnamed);
  const isWithheld = seats.map(fitToAccount(repo, { host, config, reuses: false })).some(({ withheld }) => withheld);
  const fable = isWithheld ? FABLE_OFFER : seats.length > 0 && hasAgreedToFable(repo) && FABLE_AGREED;

  const gates = projectGates(repo, config);
  if (gates.length === 0)
    return asLines('No build, lint or test gate was detected. Name them in .tribunal.yaml.', fable);
  approve(repo, gates);
  const described = await describeGates(gates, await projectMasker(repo));
  const lines = described.map((gate) => `  ${gateLabel(gate)}${gate.code ? `: skipped, ${gate.reason}` : ''}`);
  return asLines('The automatic review may now run these gates in this clone:', lines, fable);
}
