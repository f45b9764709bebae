// The processor time that the default strategy takes to choose a test and to hear its result, as programs grow.
import { NO_HANDLERS } from '../../src-main/model/handler.ts';
import { Random } from '../../src-main/model/random.ts';
import { printTable } from '../support/benchmark.ts';
import { SimulatedGui, type Control } from '../support/simulated-gui.ts';
import { drive, simulate } from '../support/simulated-run.ts';

const TESTS = process.argv.includes('--quick') ? 300 : 1500;
const FLAGS = 20;

/** Half the events are in menus and half in dialogs, and a tenth are enabled by others. */
function programOf(size: number) {
  const random = new Random(1);
  const controls = Array.from({ length: size }, (_, index): Control<boolean[]> => {
    const [group, flag] = [Math.floor(index / 20), random.below(FLAGS)];
    const window = group % 2 === 1 ? `Dialog ${group}` : undefined;
    const id = `${window ?? `Menu ${group}`}/Item ${index}`;
    if (index % 20 === 0) return window ? { id, window, closes: true } : { id, opens: `Dialog ${group + 1}` };
    if (index % 10 === 5) return { id, window, enabled: (flags) => flags[flag] === true };
    if (index % 10 === 3) return { id, window, gesture: 'type' };
    return { id, window, act: (flags) => (index % 4 === 0 ? String((flags[flag] = !flags[flag])) : '') };
  });
  const link = () =>
    ({ event: random.pick(controls).id, through: 'field', field: '', file: '', line: 1 }) as const;
  const handlers = controls.map(({ id }, index) => ({
    events: [id],
    context: index % 3 ? [] : [link(), link(), link()],
  }));
  return { gui: new SimulatedGui((): boolean[] => [], controls), handlers: { ...NO_HANDLERS, handlers } };
}

function timed<T>(times: number[], work: () => T): T {
  const before = process.threadCpuUsage();
  const result = work();
  const { user, system } = process.threadCpuUsage(before);
  times.push((user + system) / 1000);
  return result;
}

const rows = [200, 2000].map((size) => {
  const { gui, handlers } = programOf(size);
  const { strategy, model } = simulate('adaptive', gui, { handlers }, { tests: 0 });
  const times: Record<'next' | 'hear' | 'status', number[]> = { next: [], hear: [], status: [] };
  const measured = {
    next: () => timed(times.next, () => strategy.next()),
    hear: (...args: Parameters<typeof strategy.hear>) => {
      timed(times.hear, () => strategy.hear(...args));
      timed(times.status, () => strategy.status());
    },
  };
  drive(measured, gui, model, { tests: TESTS });
  const cell = (all: number[]) =>
    `${(all.reduce((a, b) => a + b) / all.length).toFixed(2)} (${Math.max(...all).toFixed(0)})`;
  return [size, ...Object.values(times).map(cell)];
});
console.log(`Mean milliseconds, and the longest, over ${TESTS} tests of a simulated program.\n`);
printTable([['Events', 'Choosing a test', 'Hearing its result', 'Reporting status'], ...rows]);
