import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { wayByName } from '../../checks/app.ts';
import type { TestOptions } from '../../checks/public-types.ts';
import { checkedDesign } from '../../design/checked-design.ts';
import { readDesignFile } from '../../files/read-file.ts';
import { DEFAULT_ORACLES } from '../../model/finding.ts';
import { withSecrets } from '../../model/secrets.ts';
import type { WorkerSettings } from '../../model/worker-settings.ts';
import { checksOf } from '../checks-file.ts';
import { fromEnvironment } from '../design-secrets.ts';
import { loadProgram } from '../loaded-project.ts';
import type { Overrides } from '../views/job.ts';

const pathOf = (place: string | URL) => (typeof place === 'string' ? resolve(place) : fileURLToPath(place));

/** What a written test's worker is given. It needs no store. */
export function testSettings(options: TestOptions, overrides: Overrides): WorkerSettings {
  const { command, folder = '.', ways = {} } = options;
  const file = options.design === undefined ? undefined : pathOf(options.design);
  const named = overrides.program ?? (command && { command, folder: pathOf(folder) });
  const program = loadProgram(file, { ...overrides, program: named });
  if (file === undefined) return { program, setUp: [], oracles: DEFAULT_ORACLES, coverage: false };

  const parsed = checkedDesign(readDesignFile(file), file);
  const steps = parsed.design.setUp.map((step) => ({
    ...step,
    reach: ways[step.event] ?? wayByName(step.event),
  }));
  const { setUp } = withSecrets({ program, setUp: steps }, fromEnvironment);
  const checks = checksOf(parsed, dirname(file));
  return { program, setUp, exclude: parsed.exclude, oracles: parsed.design.oracles, checks, coverage: false };
}
