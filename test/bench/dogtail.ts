// Events a second on galculator: Rummage against dogtail, with its default delays and with none.
import { join } from 'node:path';
import { openDesktop } from '../../src-main/desktop/open-desktop.ts';
import { openSandbox } from '../../src-main/desktop/open-sandbox.ts';
import { programFrom } from '../../src-main/model/program.ts';
import { workersFor } from '../support/java-fixture.ts';

const quick = process.argv.includes('--quick');
const ROUNDS = quick ? 3 : 20;
/** Each tool finds a button by name and clicks it. After a round the display must show the sum. */
const ROUND = ['AC', '1', '2', '+', '3', '4', '+', '5', '6', '='];
const SUM = '102';
/** The least that still gives right sums counts. */
const DELAYS = [0, 0.005, 0.01, 0.02, 0.05, 0.1];

async function rummage() {
  const workers = workersFor(['galculator'], { program: { toolkit: 'atspi' } });
  const steps = Array.from({ length: ROUNDS }, () => ROUND.map((event) => ({ event }))).flat();
  const { performed } = await workers.run({ steps, states: true }).finally(() => workers.close());
  const sums = performed.filter(({ event }) => event === '=').map(({ state }) => state.Text.value.trim());
  return { events: performed.length, seconds: performed.reduce((sum, { ms }) => sum + ms, 0) / 1000, sums };
}

async function dogtail(desktop, rounds: number, settings: object) {
  const script = join(import.meta.dirname, 'dogtail', 'click-round.py');
  const command = [
    'dbus-run-session',
    '/usr/bin/python3',
    script,
    JSON.stringify({ round: ROUND, rounds, ...settings }),
  ];
  const sandbox = await openSandbox(programFrom(command, import.meta.dirname), desktop);
  const run = sandbox.spawn();
  await run.exited;
  await sandbox.dispose();
  const output = run.takeOutput();
  const result = /^RESULT (.*)$/m.exec(output)?.[1];
  if (!result) throw new Error(`dogtail failed:\n${output}`);
  return JSON.parse(result);
}

const isRight = ({ sums }) => sums.length > 0 && sums.every((sum) => sum === SUM);
const rate = ({ events, seconds }) => events / seconds;

async function fastestDogtail(desktop, keepsButtons: boolean) {
  for (const delay of DELAYS) {
    const result = await dogtail(desktop, ROUNDS, { delay, keepsButtons });
    if (isRight(result))
      return [
        `dogtail, delays of ${delay * 1000} ms, ${keepsButtons ? 'buttons found beforehand' : 'a search for each button'}`,
        result,
      ];
  }
  throw new Error('dogtail gave wrong sums with every delay.');
}

const ours = await rummage();
const desktop = await openDesktop({ visible: false });
const rows = [
  ['Rummage', ours],
  ['dogtail, default delays', await dogtail(desktop, quick ? 1 : 2, {})],
  await fastestDogtail(desktop, false),
  await fastestDogtail(desktop, true),
];
await desktop.close();

console.log(
  '| Tool | Events | Events a second | Rummage is faster by | Sums right |\n| --- | --- | --- | --- | --- |',
);
for (const [name, result] of rows) {
  const ratio = (rate(ours) / rate(result)).toFixed(1);
  console.log(
    `| ${name} | ${result.events} | ${rate(result).toFixed(1)} | ${ratio}× | ${isRight(result) ? 'yes' : 'no'} |`,
  );
}
