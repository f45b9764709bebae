import { crc32 } from 'node:zlib';
import { ProbeTally } from '../../src-main/drive/probe-tally.ts';
import { MAIN_WINDOW, type Gesture, type Step } from '../../src-main/model/event.ts';
import type { Effects, TestResult } from '../../src-main/model/test.ts';

export interface Control<State> {
  id: string;
  /** A modal window, opened by the control that names it in `opens`. */
  window?: string;
  opens?: string;
  closes?: boolean;
  quits?: boolean;
  /** What `act` throws ends the process. Otherwise the program survives it, and the test goes on. */
  fatal?: boolean;
  gesture?: Gesture;
  ms?: number;
  enabled?: (state: State) => boolean;
  /** What its widget shows. */
  shows?: (state: State) => unknown;
  /** Throws to fail. What it returns names the branch that it took, which counts as code coverage. */
  act?: (state: State, value: string | undefined) => unknown;
}

const RESET_MS = 120;
const STEP_MS = 12;
const OPENING_MS = 100;

/** A program and its executor in memory, with time that is only counted. */
export class SimulatedGui<State> {
  readonly #start: () => State;
  readonly #controls: Map<string, Control<State>>;
  readonly #byWindow: Map<string, Control<State>[]>;
  readonly #seen = new Set<string>();
  readonly #probes = new ProbeTally();

  constructor(start: () => State, controls: Control<State>[]) {
    this.#start = start;
    this.#controls = new Map(controls.map((control) => [control.id, control]));
    this.#byWindow = Map.groupBy(controls, windowOf);
  }

  run(steps: Step[]): TestResult {
    const state = this.#start();
    const open = [MAIN_WINDOW];
    const result: TestResult = {
      ...{ outcomes: [], performed: [], findings: [], suppressed: [], sightings: [], windows: [], hits: [] },
      ...{ ended: 'completed', log: '', inputs: 0, ms: RESET_MS, warm: true },
    };
    const perform = (control: Control<State>, value: string | undefined, inserted: boolean): boolean => {
      const window = windowOf(control);
      if (!open.includes(window)) {
        const opener = [...this.#controls.values()].find(({ opens }) => opens === window);
        if (!opener || !perform(opener, undefined, true) || result.ended !== 'completed') return false;
      }
      open.length = open.indexOf(window) + 1;
      if (control.enabled?.(state) === false) return false;
      this.#operate(control, value, inserted, { state, open, result });
      return true;
    };

    this.#look(MAIN_WINDOW, state, result);
    for (const { event, value } of steps) {
      const control = this.#controls.get(event);
      const isDone = control && perform(control, value, false);
      if (isDone) result.outcomes.push('done');
      if (result.ended !== 'completed') break;
      if (!isDone) result.outcomes.push({ reason: control ? 'disabled' : 'missing', detail: '' });
    }
    return result;
  }

  #operate(
    control: Control<State>,
    value: string | undefined,
    inserted: boolean,
    { state, open, result }: { state: State; open: string[]; result: TestResult },
  ): void {
    const { id, opens, gesture = 'click' } = control;
    const lively = open.flatMap((w) => this.#byWindow.get(w) ?? []).filter((c) => c.enabled ?? c.shows);
    const look = () => lively.map((c) => ({ id: c.id, on: c.enabled?.(state), shows: c.shows?.(state) }));
    const before = look();
    let branch: unknown;
    try {
      branch = control.act?.(state, value);
    } catch (error) {
      const finding = { message: String(error), stack: '', after: result.performed.length };
      if (control.fatal) {
        result.ended = 'failed';
        result.findings.push({ ...finding, kind: 'exit', origin: 'process' });
      } else if (!result.findings.some(({ message }) => message === finding.message)) {
        result.findings.push({ ...finding, kind: 'exception', origin: 'uncaught' });
      }
    }
    const after = look();
    const switched = after.filter(({ on }, index) => on !== before[index]?.on);
    const effects: Effects = {
      appeared: (this.#byWindow.get(opens ?? '') ?? []).map((shown) => shown.id),
      vanished: [],
      enabled: switched.filter(({ on }) => on).map((each) => each.id),
      disabled: switched.filter(({ on }) => !on).map((each) => each.id),
      changed: after.filter(({ shows }, index) => shows !== before[index]?.shows).map((each) => each.id),
      opened: opens ? [opens] : [],
      closed: control.closes ? open.splice(-1) : [],
    };
    const ms = control.ms ?? (opens ? OPENING_MS : STEP_MS);
    const stateHash = crc32(JSON.stringify([open, after.map(({ on }) => on)]));
    const planned = result.outcomes.length;
    const probe = `${id} ${typeof branch === 'string' ? branch : ''}`;
    const hits = { id: probe, name: probe, count: 1, bits: btoa('\x01'), after: result.inputs };
    const step = { event: id, value, label: id, gesture, reaching: inserted, planned, inserted };
    result.performed.push({ ...step, effects, stateHash, ms, rarity: this.#probes.add(hits).rarity });
    result.hits.push(hits);
    result.inputs++;
    result.ms += ms;
    if (control.quits && result.ended === 'completed') result.ended = 'quit';
    if (opens) this.#look(open[open.push(opens) - 1] ?? opens, state, result);
  }

  #look(window: string, state: State, result: TestResult): void {
    if (this.#seen.has(window)) return;
    this.#seen.add(window);
    result.windows.push({
      id: window,
      title: window,
      modal: window !== MAIN_WINDOW,
      width: 400,
      height: 300,
    });
    for (const { id, gesture = 'click', enabled } of this.#byWindow.get(window) ?? []) {
      result.sightings.push({
        ...{ id, label: id.replace(/.*\//, ''), gesture, role: gesture === 'type' ? 'text-field' : 'button' },
        ...{ window, menus: [], enabled: enabled?.(state) ?? true, after: result.performed.length - 1 },
      });
    }
  }
}

function windowOf({ window = MAIN_WINDOW }: { window?: string }): string {
  return window;
}
