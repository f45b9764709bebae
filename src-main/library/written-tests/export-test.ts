import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import type { ProjectRecord } from '../../../db/records.ts';
import type { Store } from '../../../db/store.ts';
import { stepGroups } from '../../bugs/steps.ts';
import { lingerFor } from '../../engine/replay.ts';
import { writingTo } from '../../files/on-disk.ts';
import type { BugEvidence } from '../../model/bug.ts';
import type { AssertedStep } from '../../model/check.ts';
import { bareStep } from '../../model/model-builder.ts';
import type { PlannedStep } from '../../model/test.ts';
import { UserError } from '../../model/user-error.ts';
import { loadBug } from '../evidence.ts';
import { found } from '../found.ts';
import { stepsInWords, testName, type TestPlan, testSource } from './test-source.ts';

type Circumstances = Pick<BugEvidence, 'program' | 'setUp'>;

export function isTestFile(file: string): boolean {
  return /\.m?ts$/.test(file);
}

/** Leaves out the ways that lead only through what the event's own id names. */
function waysTo(steps: PlannedStep[]): TestPlan['ways'] {
  const hidden = steps.filter(({ event, reach = [] }) =>
    reach.some((step) => !event.startsWith(`${step.event}/`)),
  );
  return Object.fromEntries(hidden.map(({ event, reach = [] }) => [event, reach.map(bareStep)]));
}

function writeTest(
  file: string,
  plan: TestPlan,
  { program, setUp }: Circumstances,
  { designFile }: ProjectRecord,
): void {
  const { command, folder, environment, fixtures } = program;
  if (designFile === undefined && setUp.length + fixtures.length + Object.keys(environment).length > 0)
    throw new UserError(
      'A test takes its set-up from a design file, and this project has none.',
      'Save the design as a file.',
    );
  const home = dirname(resolve(file));
  const from = (path: string) => relative(home, path).replaceAll(sep, '/') || '.';
  const place = designFile === undefined ? { command, folder: from(folder) } : { design: from(designFile) };
  writingTo(file, () => {
    mkdirSync(home, { recursive: true });
    writeFileSync(file, testSource({ ...plan, ...place, ways: { ...waysTo(setUp), ...plan.ways } }));
  });
}

/** Writes a test that fails for as long as the bug is there. */
export function exportBugTest(store: Store, id: number, file: string): void {
  const bug = loadBug(store, id);
  const { film, finding } = bug;
  const trial = finding.trial?.step;
  const own = film.slice(0, finding.trial?.from);
  const asked = Object.entries(trial?.check?.ways ?? {}).map(([event, reach]) => ({ event, reach }));
  const plan = {
    name: testName(film, finding),
    steps: stepGroups(own).flat(),
    trial,
    ways: waysTo(trial ? [trial, ...asked] : []),
    difference: finding.difference,
    lingerMs: finding.delayMs === undefined ? undefined : Math.round(lingerFor(finding)),
  };
  writeTest(file, plan, bug, found(store.projects.get(bug.projectId), 'project', bug.projectId));
}

export function exportRecordedTest(
  recorded: Circumstances & { steps: (PlannedStep & AssertedStep)[] },
  project: ProjectRecord,
  file: string,
): void {
  const { steps: all } = recorded;
  const steps = all.filter(
    ({ event }, index) =>
      !all[index + 1]?.event.startsWith(`${event}/`) ||
      all[index]?.value !== undefined ||
      all[index]?.assertions !== undefined,
  );
  const name = `${stepsInWords(steps.map(({ event }) => event))}: works`;
  const opened = (step: PlannedStep) =>
    step.reach?.every(({ event }) => all.some((each) => each.event === event));
  writeTest(file, { name, steps, ways: waysTo(steps.filter((step) => !opened(step))) }, recorded, project);
}
