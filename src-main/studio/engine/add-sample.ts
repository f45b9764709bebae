import { join } from 'node:path';
import { packageRoot } from '../../installation.ts';
import type { ProjectSummary } from '../../workbench/views/project.ts';
import type { Workbench } from '../../workbench/workbench.ts';

const SAMPLE = join(packageRoot, 'samples', 'doodle');

/** The command line shares the store, and may have added the sample already. */
export function addSample({ projects }: Workbench): ProjectSummary {
  return (
    projects.list().find(({ folder }) => folder === SAMPLE) ?? projects.import(join(SAMPLE, 'rummage.yaml'))
  );
}
