import { NO_HANDLERS, type HandlerMap } from '../../../src-main/model/handler.ts';
import { Random } from '../../../src-main/model/random.ts';
import { range } from '../../../src-main/plan/basics/row.ts';
import { application, type ApplicationShape } from '../../support/simulated-application.ts';
import type { SimulatedGui } from '../../support/simulated-gui.ts';
import { calculator, counter, lock } from '../../support/simulated-programs.ts';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each program has a state of its own
type Program = (seed: number) => { gui: SimulatedGui<any>; handlers: HandlerMap };

/** Sizes and times are rounded from exploring jEdit, Sweet Home 3D, LibreCAD and Geany. */
const SHAPES: Record<string, ApplicationShape> = {
  'Large editor': {
    ...{ commands: 400, alike: 200, dialogs: 40, tools: 0 },
    ...{ startMs: 900, stepMs: 12, openingMs: 60, hasCoverage: true, hasSource: false },
  },
  'Slow start': {
    ...{ commands: 160, alike: 0, dialogs: 20, tools: 10 },
    ...{ startMs: 4400, stepMs: 30, openingMs: 250, hasCoverage: true, hasSource: false },
  },
  'Native drawing': {
    ...{ commands: 250, alike: 50, dialogs: 25, tools: 150 },
    ...{ startMs: 700, stepMs: 35, openingMs: 120, hasCoverage: false, hasSource: false },
  },
  'Native editor': {
    ...{ commands: 200, alike: 300, dialogs: 20, tools: 0 },
    ...{ startMs: 1100, stepMs: 40, openingMs: 150, hasCoverage: false, hasSource: false },
  },
  'With source': {
    ...{ commands: 160, alike: 0, dialogs: 10, tools: 0 },
    ...{ startMs: 150, stepMs: 12, openingMs: 60, hasCoverage: true, hasSource: true },
  },
};

/** Each seed makes another program of the same kind. */
export const SIMULATED_PROGRAMS: Record<string, Program> = {
  ...Object.fromEntries(
    Object.entries(SHAPES).map(([name, shape]) => [name, (seed: number) => application(shape, seed)]),
  ),
  Calculator(seed) {
    const [last = '', ...others] = new Random(seed).shuffled(range(30)).map((n) => `Function ${n}`);
    return { gui: calculator(others.slice(0, 6).map((first) => [first, last])), handlers: NO_HANDLERS };
  },
  'Twenty times': () => ({ gui: counter(30), handlers: NO_HANDLERS }),
  'Four in a row': (seed) => ({
    gui: lock(60, new Random(seed).shuffled(range(60)).slice(0, 4), true),
    handlers: NO_HANDLERS,
  }),
};
