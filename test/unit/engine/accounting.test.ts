import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { FAULTS } from '../../support/faulty-program.ts';
import { SimulatedProject } from '../../support/simulated-project.ts';
import { tempFolder } from '../../support/temp-folder.ts';

const REAL = ['Throw', 'Deep', 'Crash', 'Hang'];
const moment = fc.integer({ min: 500, max: 30_000 });
const interruption = fc.record({
  pause: fc.option(fc.tuple(moment, moment)),
  cut: fc.option(fc.tuple(moment, fc.constantFrom('stop', 'kill'))),
});
const scenario = fc.record({
  faults: fc.subarray(FAULTS),
  runs: fc.array(
    fc.record({
      exclude: fc.subarray(FAULTS, { maxLength: 2 }),
      ignore: fc.subarray(FAULTS, { maxLength: 2 }),
      ignoresABug: fc.boolean(),
      workers: fc.integer({ min: 1, max: 3 }),
      interruptions: fc.array(interruption, { minLength: 1, maxLength: 3 }),
    }),
    { minLength: 1, maxLength: 2 },
  ),
});

function interrupting({ pause: paused, cut }) {
  return ({ clock, pause, ...ways }) => {
    if (paused) clock.after(paused[0], () => pause.pause());
    if (paused) clock.after(paused[0] + paused[1], () => pause.resume());
    if (cut) clock.after(cut[0], ways[cut[1]]);
  };
}

const faultOf = ({ message }) => message.replace('Error: ', '');

function expectAccounted(project, run, { exclude, ignore }) {
  // Shrinking waits less for a hang than the design does, and what it takes for one is no finding.
  const seen = project.heard.flatMap(({ test, result }) =>
    [...result.findings, ...result.suppressed].filter(
      ({ kind }) => kind !== 'hang' || !(test.hangMs < 10_000),
    ),
  );
  const accounted = [...run.bugs, ...run.setApart.map(({ finding }) => finding)].map(faultOf);
  expect(accounted).toEqual(expect.arrayContaining([...new Set(seen.map(faultOf))]));
  expect(new Set(accounted).size).toBe(accounted.length);
  expect(run.setApart.filter(({ finding }) => REAL.includes(faultOf(finding)))).toEqual([]);
  // The program never changes.
  expect(run.bugs.filter(({ status }) => status === 'fixed')).toEqual([]);

  const performed = project.heard.flatMap(({ result }) => result.performed.map(({ event }) => event));
  expect(performed.filter((event) => exclude.includes(event))).toEqual([]);

  const ignored = [...ignore, ...run.bugs.filter((bug) => bug.ignored).map(faultOf)];
  const real = seen.map(faultOf).filter((fault) => REAL.includes(fault) && !ignored.includes(fault));
  if (real.length > 0 || run.state !== 'finished') expect(run.verdict.kind).not.toBe('passed');
  if (real.some((fault) => fault !== 'Hang')) expect(run.verdict.kind).toBe('failed');
  expect(project.library.runs.tests(run.id)).toHaveLength(run.totals.tests);
}

it('accounts for every finding under any mix of pause, stop, kill, resume, ignore and exclude', async () => {
  const folder = tempFolder();
  const property = fc.asyncProperty(scenario, async ({ faults, runs }) => {
    const project = new SimulatedProject(mkdtempSync(join(folder, 'project-')));
    for (const { interruptions, ignoresABug, workers, exclude, ignore } of runs) {
      project.design({ exclude, oracles: { ignore } });
      const [bug] = project.library.bugs.list(project.id);
      if (bug && ignoresABug) project.library.bugs.triage(bug.id, { ignored: true });
      let run;
      for (const meanwhile of [...interruptions.map(interrupting), undefined]) {
        if (run?.state === 'finished') break;
        run = await (run
          ? project.resume(faults, { meanwhile })
          : project.run(faults, { workers, meanwhile }));
        expectAccounted(project, run, { exclude, ignore });
      }
      expect(run.state).toBe('finished');
    }
    project.library.close();
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
}, 60_000);
