// Kills a random part of a run again and again, also while it is recovering. Takes --kills=N and --seed=N.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Random } from '../../src-main/model/random.ts';
import { benchOption, printTable } from '../support/benchmark.ts';
import { KillRig, NO_FAULTS, type Victim, VICTIMS } from '../support/kill-rig.ts';

const wanted = Number(benchOption('kills') ?? (process.argv.includes('--quick') ? 12 : 100));
const random = new Random(Number(benchOption('seed') ?? 1));
const folder = mkdtempSync(join(tmpdir(), 'rummage-kills-'));
const kills: Victim[] = [];
const runs = [];

try {
  while (kills.length < wanted) {
    const rig = await KillRig.start(join(folder, String(runs.length)), random, 20);
    try {
      for (let victim; kills.length < wanted; kills.push(victim)) {
        if (kills.length % 3 === 2) await rig.awaitAnotherTest();
        victim = random.pick(VICTIMS);
        if (!(await rig.kill(victim))) break;
      }
      const run = await rig.finish();
      runs.push(run);
      if (isDeepStrictEqual(run.faults, NO_FAULTS)) continue;
      console.error(`After ${kills.slice(-5).join(', ')}:`, run.faults);
      process.exitCode = 1;
    } finally {
      await rig.close();
    }
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}

const total = (count) => runs.reduce((sum, run) => sum + count(run), 0);
printTable([
  ['Killed', ...VICTIMS],
  [kills.length, ...VICTIMS.map((victim) => kills.filter((each) => each === victim).length)],
]);
printTable([
  [
    'Runs',
    'Tests',
    'Unfinished',
    'Lost',
    'Tuples missed',
    'Counted twice',
    'False bugs',
    'Falsely infeasible',
    'Processes left',
  ],
  [
    runs.length,
    total(({ tests }) => tests),
    ...Object.keys(NO_FAULTS).map((key) => total(({ faults }) => faults[key].length ?? faults[key])),
  ],
]);
