// Whether bugs come out once, short and replayable, and whether anything is reported that is not a bug.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lengthOf } from '../../src-main/bugs/steps.ts';
import { recordBaseline } from '../../src-main/engine/baseline/state-oracle.ts';
import { isInteraction } from '../../src-main/model/event.ts';
import { DEFAULT_ORACLES } from '../../src-main/model/finding.ts';
import { ModelBuilder } from '../../src-main/model/model-builder.ts';
import { programFrom } from '../../src-main/model/program.ts';
import { Random } from '../../src-main/model/random.ts';
import { LocalWorkers } from '../../src-main/workers/local/local-workers.ts';
import { compare, stateContext } from '../support/bare-contexts.ts';
import { withBusyCores } from '../support/busy-cores.ts';
import { exploreProgram } from '../support/explore-program.ts';
import { PLANTED, doodleWith } from '../support/planted-faults.ts';
import { rummage } from '../support/rummage.ts';
import { jdkDemo } from '../support/swing-programs.ts';

const SIZE = process.argv.includes('--quick')
  ? { workers: 1, budget: '60s', replays: 1, faultless: 30, states: 60 }
  : { workers: 2, budget: '90s', replays: 20, faultless: 300, states: 500 };
const folder = mkdtempSync(join(tmpdir(), 'reliability'));

async function run(command, ...words) {
  const place = mkdtempSync(join(folder, command));
  const { json, stderr } = await rummage(
    place,
    command,
    '--json',
    '--workers',
    String(SIZE.workers),
    ...words,
  );
  if (!json) throw new Error(stderr);
  return json;
}

function test(faults, budget, seed) {
  return run('test', '--budget', budget, '--seed', String(seed), '--', ...doodleWith(faults));
}

async function replayRate(file) {
  const { replays } = await run('replay', ...Array(SIZE.replays).fill(file));
  return `${replays.filter(({ reproduced }) => reproduced).length} of ${SIZE.replays}`;
}

async function plantedFaults() {
  console.log(
    '| Planted fault | Reports | Shortest | Reported length | Replays | Replays, every core busy |',
  );
  console.log('| --- | --- | --- | --- | --- | --- |');
  // The five that are on by default, and then the rest.
  const names = Object.keys(PLANTED);
  const runs = [await test(names.slice(0, 5), SIZE.budget, 1), await test(names.slice(5), SIZE.budget, 1)];
  const failures = runs.flatMap((each) => each.failures);
  const signatureIn = ({ replay }) => JSON.parse(readFileSync(replay, 'utf8')).expected.signature;
  for (const [name, [shortest, signature]] of Object.entries(PLANTED)) {
    const reports = failures.filter((failure) => signature.test(signatureIn(failure)));
    const [first] = reports;
    const figures = first
      ? [
          lengthOf(first.steps),
          await replayRate(first.replay),
          await withBusyCores(() => replayRate(first.replay)),
        ]
      : ['–', '–', '–'];
    console.log(`| ${[name, reports.length, shortest.length, ...figures].join(' | ')} |`);
  }
  const strays = failures.filter(
    (failure) => !Object.values(PLANTED).some(([, known]) => known.test(signatureIn(failure))),
  );
  console.log(`| none of these | ${strays.length} | | | | |\n`);
}

function printAlarms(check, tests, messages) {
  console.log(`| ${check} | ${tests} | ${messages.length} |`);
  for (const message of messages) console.error(message);
}

async function faultlessSample() {
  const runs = [];
  const tests = () => runs.reduce((sum, run) => sum + run.tests, 0);
  while (tests() < SIZE.faultless) runs.push(await test([], '60s', runs.length + 1));
  printAlarms(
    'The sample with its faults off',
    tests(),
    runs.flatMap(({ failures }) => failures.map(({ message }) => message)),
  );
}

async function unchangedStylepad() {
  const { command } = jdkDemo('Stylepad');
  const { model } = await exploreProgram(command, { seconds: 60 });
  const settings = {
    program: programFrom(command, folder),
    setUp: [],
    oracles: DEFAULT_ORACLES,
    coverage: false,
  };
  async function onNewWorkers(work) {
    const executor = new LocalWorkers(settings, SIZE.workers);
    return work(stateContext(executor, folder)).finally(() => executor.close());
  }
  const [builder, random] = [new ModelBuilder(model), new Random(1)];
  const events = model.events.filter((event) => isInteraction(event) && !event.quits);
  const anyStep = () => ({ event: random.pick(events).id });
  const planned = Array.from({ length: SIZE.states }, () =>
    builder.plan(Array.from({ length: 10 }, anyStep)),
  );
  const { masked } = await onNewWorkers((context) => recordBaseline(planned, context));
  const { tests, failures } = await onNewWorkers((context) => compare([], context));
  const check = `The state oracle on an unchanged Stylepad (${masked.length} properties masked)`;
  printAlarms(
    check,
    tests,
    failures.map(({ finding }) => finding.message),
  );
}

try {
  await plantedFaults();
  console.log('| Check | Tests | False alarms |\n| --- | --- | --- |');
  await faultlessSample();
  await unchangedStylepad();
} finally {
  rmSync(folder, { recursive: true });
}
