import { join } from 'node:path';
import { packageRoot } from '../../installation.ts';
import type { ProjectSummary } from '../../library/views/project.ts';
import type { Library } from '../../library/library.ts';

const SAMPLE = join(packageRoot, 'samples', 'doodle');

/** The command line shares the store, and may have added the sample already. */
export function addSample({ projects }: Library): ProjectSummary {
  return (
    projects.list().find(({ folder }) => folder === SAMPLE) ?? projects.import(join(SAMPLE, 'rummage.yaml'))
  );
}
