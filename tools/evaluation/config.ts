import type { Config } from '../../src/config/load.ts';
import type { SeatSettings } from '../../src/config/settings.schema.ts';
import type { HostName } from '../../src/hosts/hosts.ts';
import { resolvePanel } from '../../src/panel/panel.ts';

/** Command gates are off, since no case has its dependencies installed. The secret scan stays on. */
const SETTINGS: Config = {
  gates: { build: false, lint: false, test: false },
  ...{ panel: {}, seatFiles: {}, ignore: [], allowSecrets: [], auto: 'off', minLines: 0, rounds: 1 },
};

/** The host's own panel, with `seat` in every seat if one is given. */
export function configFor(host: HostName, seat: SeatSettings = {}): Config {
  return { ...SETTINGS, panel: Object.fromEntries(resolvePanel(host, SETTINGS).map(({ name }) => [name, seat])) };
}
