// How fast and how faithfully one worker drives Swing: beside Jemmy, warm against cold, and under load.
import { availableParallelism } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { openDesktop } from '../../src-main/desktop/open-desktop.ts';
import { openSandbox } from '../../src-main/desktop/open-sandbox.ts';
import { packageRoot } from '../../src-main/installation.ts';
import { programFrom } from '../../src-main/model/program.ts';
import { Random } from '../../src-main/model/random.ts';
import { withBusyCores } from '../support/busy-cores.ts';
import { exploreProgram } from '../support/explore-program.ts';
import { javaFixture, workersFor } from '../support/java-fixture.ts';
import { jdkDemo, JEDIT } from '../support/swing-programs.ts';

const quick = process.argv.includes('--quick');
const JEMMY = '/usr/share/java/jemmy2.jar';
const notepad = jdkDemo('Notepad').command;
const random = new Random(1);

const TOOLS = [
  'Create a new file',
  'Move selection to clipboard',
  'Copy selection to clipboard',
  'Paste clipboard to selection',
];
const CLICKS = [
  'Editor/click',
  'Edit/Cut',
  'Edit/Copy',
  'Edit/Paste',
  ...TOOLS.map((tool) => `Toolbar/${tool}`),
];
const EDITS = [
  ...CLICKS,
  'Edit/Undo',
  'Edit/Redo',
  'Editor/type',
  'Editor/press Ctrl+A',
  'Editor/drag',
  'File/New',
];

function tenEventTests(count: number, events: string[]) {
  return Array.from({ length: count }, () =>
    Array.from({ length: 10 }, () => ({ event: random.pick(events) })),
  );
}

/** One worker on Notepad, with the time that its tests took. The first start is not timed, for either tool. */
async function timedWorker(options = {}) {
  const workers = workersFor(notepad, { coverage: true });
  await workers.run({ steps: [] });
  return {
    results: [],
    seconds: 0,
    async run(steps) {
      const start = performance.now();
      this.results.push(await workers.run({ steps, ...options }));
      this.seconds += (performance.now() - start) / 1000;
    },
    close: () => workers.close(),
  };
}

async function jemmySeconds(clicks: string[]) {
  const classPath = [javaFixture('jemmy-peer', 'JemmyPeer', [JEMMY]), JEMMY, notepad.at(-1)];
  const desktop = await openDesktop({ visible: false });
  const sandbox = await openSandbox(
    programFrom(['java', '-cp', classPath.join(':'), 'JemmyPeer', ...clicks], packageRoot),
    desktop,
  );
  const jemmy = sandbox.spawn();
  await jemmy.exited;
  const output = jemmy.takeOutput();
  await sandbox.dispose();
  await desktop.close();
  if (jemmy.exit?.code !== 0) throw new Error(output);
  return Number(output.trim().split('\n').at(-1)) / 1000;
}

async function besideJemmy() {
  const worker = await timedWorker();
  for (const steps of tenEventTests(quick ? 20 : 100, CLICKS)) await worker.run(steps);
  await worker.close();
  const { results, seconds } = worker;
  const clicks = results.flatMap(({ performed }) => performed.map(({ event }) => event));
  const [ours, theirs] = [clicks.length / seconds, clicks.length / (await jemmySeconds(clicks))];
  return [
    `Clicks a second (${clicks.length} clicks)`,
    `${ours.toFixed(0)} with resets`,
    `Jemmy ${theirs.toFixed(0)}`,
    `${(ours / theirs).toFixed(1)}×`,
  ];
}

async function warmAgainstCold() {
  const tests = tenEventTests(quick ? 20 : 1000, EDITS);
  const [warm, cold] = [await timedWorker({ states: true }), await timedWorker({ states: true, cold: true })];
  // In turns, so that both meet the same machine.
  for (const steps of tests) for (const worker of [warm, cold]) await worker.run(steps);
  await Promise.all([warm.close(), cold.close()]);
  const outcome = ({ ended, outcomes, findings, performed }) => [
    ended,
    outcomes,
    findings.map(({ message }) => message),
    performed.at(-1)?.state,
  ];
  const same = tests.filter((_, index) =>
    isDeepStrictEqual(outcome(warm.results[index]), outcome(cold.results[index])),
  );
  const perTest = ({ seconds }) => `${((1000 * seconds) / tests.length).toFixed(0)} ms`;
  const ratio = `${(cold.seconds / warm.seconds).toFixed(1)}×; ${same.length} of ${tests.length} end alike`;
  return ['A ten-event test', `${perTest(warm)} warm`, `${perTest(cold)} in a new JVM`, ratio];
}

/** Steps for the fixture that writes down its input, with what it should write. */
function tallyMove() {
  const [name, text] = [random.pick(['A', 'B', 'C']), random.pick(['alpha', 'Größe', '日本', 'A^b@'])];
  const answer = random.below(2);
  return random.pick([
    { steps: [{ event: name }], heard: `${name};` },
    { steps: [{ event: `Menu/${name}` }], heard: `Menu/${name};` },
    { steps: [{ event: `Menu/Inner/${name}` }], heard: `Menu/Inner/${name};` },
    { steps: [{ event: 'Canvas/click' }], heard: 'press 1;' },
    { steps: [{ event: 'Canvas/double-click' }], heard: 'press 1;press 2;' },
    { steps: [{ event: 'Field/type', value: text }, { event: 'Field/press Enter' }], heard: `${text};` },
    {
      steps: [{ event: 'Menu/Ask' }, { event: `Ask/${answer === 0 ? 'Yes' : 'No'}` }],
      heard: `answer ${answer};`,
    },
  ]);
}

async function underLoad() {
  const workers = workersFor(['java', '-jar', javaFixture('tally', 'Tally')]);
  let [inputs, wrong] = [0, 0];
  while (inputs < (quick ? 2000 : 50_000)) {
    const moves = Array.from({ length: 60 }, tallyMove);
    const result = await workers.run({ steps: moves.flatMap(({ steps }) => steps), states: true });
    const [meant, heard] = [
      moves.map((move) => move.heard).join(''),
      result.performed.at(-1)?.state?.Heard?.value,
    ];
    inputs += result.inputs;
    if (heard === meant) continue;
    wrong++;
    console.error({ meant, heard, infeasible: result.outcomes.filter((outcome) => outcome !== 'done') });
  }
  await workers.close();
  return [`Inputs with every core loaded`, `${inputs} sent`, '', `${wrong} tests with one lost or misplaced`];
}

async function exploring() {
  const start = performance.now();
  const { model } = await exploreProgram(notepad, { seconds: 60 });
  const seconds = (performance.now() - start) / 1000;
  const jEdit = await exploreProgram(JEDIT.command, { seconds: 60, workers: availableParallelism() });
  // What the main window has from the start, and what its menu bar leads to.
  const own = jEdit.model.events.filter(
    ({ id, window, reach }) => window === 'main' && reach.every(({ event }) => id.startsWith(`${event}/`)),
  );
  const menus = own.filter(({ role }) => role === 'menu');
  const menusMs = Math.max(...menus.map(({ id }) => jEdit.operatedAtMs.get(id) ?? 0));
  const share = (events) => `${events.filter(({ performed }) => performed).length} of ${events.length}`;
  const inAMinute = `jEdit: ${share(menus)} menus opened in ${(menusMs / 1000).toFixed(0)} s, ${share(own)} events operated in 60 s`;
  return ['Exploring', `Notepad's ${model.events.length} events in ${seconds.toFixed(1)} s`, '', inAMinute];
}

const parts = {
  explore: exploring,
  jemmy: besideJemmy,
  warm: warmAgainstCold,
  load: () => withBusyCores(underLoad),
};
const chosen = Object.keys(parts).filter((name) => process.argv.includes(`--${name}`));
console.log('| Measure | Rummage | Compared with | Result |\n| --- | --- | --- | --- |');
for (const name of chosen.length > 0 ? chosen : Object.keys(parts))
  console.log(`| ${(await parts[name]()).join(' | ')} |`);
