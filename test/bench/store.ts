// What opening a store, each screen's query and a report cost, for a store of the usual size and one ten times that.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Library } from '../../src-main/library/library.ts';
import { makeLargeStore } from '../support/large-store.ts';

const USUAL = { events: 200, tests: process.argv.includes('--quick') ? 2000 : 20_000, bugs: 5 };
const REPEATS = 5;

/** The median processor time, in milliseconds. */
function costOf(work: () => unknown) {
  const costs = Array.from({ length: REPEATS }, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return costs.sort((a, b) => a - b)[REPEATS >> 1]!;
}

function measure(times: number) {
  const folder = mkdtempSync(join(tmpdir(), 'rummage-bench-'));
  const file = join(folder, 'store.db');
  const size = { events: USUAL.events * times, tests: USUAL.tests * times, bugs: USUAL.bugs * times };
  const { projectId, runId } = makeLargeStore(file, size);
  const library = Library.open(file);
  const { projects, models, runs, bugs } = library;
  try {
    return {
      ...{ Events: size.events, Tests: size.tests, Bugs: size.bugs, 'File, MB': statSync(file).size / 1e6 },
      'Open and check, ms': costOf(() => Library.open(file).close()),
      'Projects, ms': costOf(() => projects.list()),
      'Model, ms': costOf(() => models.get(projectId)),
      'Run, ms': costOf(() => [runs.list(projectId), runs.detail(runId)]),
      'Bugs and one bug, ms': costOf(() => bugs.detail(bugs.list(projectId)[0]!.id)),
      'All reports, ms': costOf(() => runs.writeReports(runId, join(folder, 'out'))),
    };
  } finally {
    library.close();
    rmSync(folder, { recursive: true });
  }
}

// The larger goes first, so that warming up does not flatter the ratio.
const [large, usual] = [measure(10), measure(1)];
const figure = (value: number) => value.toLocaleString('en', { maximumFractionDigits: 1 });
console.log('| Store | Usual | Ten times | Ratio |\n| --- | --- | --- | --- |');
for (const [name, value] of Object.entries(usual)) {
  console.log(`| ${name} | ${figure(value)} | ${figure(large[name])} | ${figure(large[name] / value)} |`);
}
