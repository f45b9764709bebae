import { crc32 } from 'node:zlib';
import { ProbeTally } from '../../src-main/drive/probe-tally.ts';
import { MAIN_WINDOW } from '../../src-main/model/event.ts';
import type { Effects, PlannedStep, TestOptions, TestResult } from '../../src-main/model/test.ts';
import { valuesFor } from '../../src-main/model/values.ts';
import { descriptionOf, menusOf, windowOf, type Control } from './simulated-control.ts';

export type { Control };

/** `crashMs` is what a crash adds: a cold start in place of a warm one, or the wait that shows a hang. */
const USUAL_TRAITS = { crashMs: 0, startMs: 120, stepMs: 12, openingMs: 100, hasCoverage: true };
export type Traits = typeof USUAL_TRAITS;

/** One test under way. */
interface Running<State> {
  state: State;
  /** The open windows, the main one first. */
  open: string[];
  result: TestResult;
}

/** A program and its executor in memory, with time that is only counted. */
export class SimulatedGui<State> {
  /** Every branch that has run, whether or not the program reports its coverage. */
  readonly covered = new Set<string>();
  readonly #start: () => State;
  readonly #traits: Traits;
  readonly #controls: Map<string, Control<State>>;
  readonly #byWindow: Map<string, Control<State>[]>;
  readonly #changing: Map<string, Control<State>[]>;
  readonly #seen = new Set<string | Control<State>>();
  readonly #probes = new ProbeTally();

  constructor(start: () => State, controls: Control<State>[], traits: Partial<Traits> = {}) {
    this.#start = start;
    this.#traits = { ...USUAL_TRAITS, ...traits };
    const all = [...menusOf(controls, this.#traits.stepMs), ...controls];
    this.#controls = new Map(all.map((control) => [control.id, control]));
    this.#byWindow = Map.groupBy(all, windowOf);
    this.#changing = Map.groupBy(
      all.filter((each) => each.enabled ?? each.shows ?? each.exists),
      windowOf,
    );
  }

  run(steps: PlannedStep[], { timeLimitMs = Infinity }: TestOptions = {}): TestResult {
    const result: TestResult = {
      ...{ outcomes: [], performed: [], findings: [], suppressed: [], sightings: [], windows: [], hits: [] },
      ...{ ended: 'completed', log: '', inputs: 0, ms: this.#traits.startMs, warm: true },
    };
    const running = { state: this.#start(), open: [MAIN_WINDOW], result };
    this.#look(MAIN_WINDOW, running);
    for (const step of steps) {
      if (result.ms > timeLimitMs) break;
      const outcome = this.#perform(step, false, running);
      if (outcome === 'done') result.outcomes.push(outcome);
      if (result.ended !== 'completed') break;
      if (outcome !== 'done') result.outcomes.push({ reason: outcome, detail: '' });
    }
    return result;
  }

  #perform({ event, value, reach = [] }: PlannedStep, inserted: boolean, running: Running<State>) {
    const { state, open, result } = running;
    const control = this.#controls.get(event);
    if (!control) return 'missing';
    const window = windowOf(control);
    const isThere = () => control.exists?.(state) ?? true;
    if (!open.includes(window)) {
      const opener = this.#controls.values().find(({ opens }) => opens === window);
      if (opener) this.#perform({ event: opener.id }, true, running);
      if (!open.includes(window)) return 'disabled';
    }
    for (const step of reach) {
      if (!isThere() && this.#controls.get(step.event)?.role !== 'menu') this.#perform(step, true, running);
    }
    if (!isThere() || !open.includes(window)) return 'missing';
    for (const other of open.slice(open.indexOf(window) + 1).reverse()) {
      const exit = this.#byWindow.get(other)?.find(({ dismisses }) => dismisses);
      if (exit) this.#operate(exit, undefined, true, running);
      else open.pop();
    }
    if (control.enabled?.(state) === false || result.ended !== 'completed') return 'disabled';
    for (const menu of (control.menus ?? []).flatMap((id) => this.#controls.get(id) ?? [])) {
      this.#operate(menu, undefined, true, running);
    }
    this.#operate(control, value, inserted, running);
    return 'done';
  }

  #operate(
    control: Control<State>,
    given: string | undefined,
    inserted: boolean,
    running: Running<State>,
  ): void {
    const { state, open, result } = running;
    const { id, opens, gesture = 'click' } = control;
    const value = given ?? (control.role && valuesFor(descriptionOf(control))[0]);
    const changing = control.act ? open.flatMap((window) => this.#changing.get(window) ?? []) : [];
    const look = () =>
      changing.map((c) => ({
        id: c.id,
        on: c.enabled?.(state),
        is: c.exists?.(state),
        shows: c.shows?.(state),
      }));
    const before = look();
    const rarity = this.#act(control, value, running);
    const after = look();
    const turned = (key: 'on' | 'is', to: boolean) =>
      after.filter((each, index) => each[key] === to && before[index]?.[key] !== to).map((each) => each.id);
    const idsIn = (window = '') => this.#shownIn(window, state).map((each) => each.id);
    const closed = control.closes ? open.splice(-1) : [];
    const effects: Effects = {
      appeared: [...idsIn(opens), ...turned('is', true)],
      vanished: [...idsIn(closed[0]), ...turned('is', false)],
      enabled: turned('on', true),
      disabled: turned('on', false),
      changed: after.filter(({ shows }, index) => shows !== before[index]?.shows).map((each) => each.id),
      opened: opens ? [opens] : [],
      closed,
    };
    const ms = control.ms ?? (opens ? this.#traits.openingMs : this.#traits.stepMs);
    const stateHash = crc32(JSON.stringify([open, after.map(({ on }) => on)]));
    const step = { event: id, value, label: id, gesture, reaching: inserted, inserted };
    result.performed.push({ ...step, planned: result.outcomes.length, effects, stateHash, ms, rarity });
    result.inputs++;
    result.ms += ms;
    if (control.quits && result.ended === 'completed') result.ended = 'quit';
    if (opens) open.push(opens);
    if (effects.appeared.length > 0) for (const window of open) this.#look(window, running);
  }

  /** Runs a control's handler, and gives the rarity of its code. */
  #act(control: Control<State>, value: string | undefined, { state, result }: Running<State>): number {
    const after = result.performed.length;
    let branches: unknown;
    try {
      branches = control.act?.(state, value);
    } catch (error) {
      const finding = { message: String(error), stack: '', after };
      if (control.fatal) {
        result.ended = 'failed';
        result.ms += this.#traits.crashMs;
        result.findings.push({ ...finding, kind: 'exit', origin: 'process' });
      } else if (!result.findings.some(({ message }) => message === finding.message)) {
        result.findings.push({ ...finding, kind: 'exception', origin: 'uncaught' });
      }
    }
    let rarity = 0;
    for (const branch of control.role === 'menu' ? [] : [branches].flat()) {
      const probe = `${control.id} ${typeof branch === 'string' ? branch : ''}`;
      // A branch that is named with `=` is in code that several controls share.
      const id = probe.slice(probe.indexOf(' =') + 1);
      const hits = { id, name: id, count: 1, bits: btoa('\x01'), after };
      this.covered.add(id);
      if (!this.#traits.hasCoverage) continue;
      const tally = this.#probes.add(hits);
      rarity += tally.rarity;
      if (tally.isNew) result.hits.push(hits);
    }
    return rarity;
  }

  #shownIn(window: string, state: State): Control<State>[] {
    return (this.#byWindow.get(window) ?? []).filter(({ exists }) => exists?.(state) ?? true);
  }

  #look(window: string, { state, result }: Running<State>): void {
    const isNew = (thing: string | Control<State>) => this.#seen.size < this.#seen.add(thing).size;
    if (isNew(window)) {
      result.windows.push({
        id: window,
        title: window,
        modal: window !== MAIN_WINDOW,
        width: 400,
        height: 300,
      });
    }
    for (const control of this.#shownIn(window, state).filter(isNew)) {
      result.sightings.push({
        ...descriptionOf(control),
        menus: control.menus ?? [],
        enabled: control.enabled?.(state) ?? true,
        after: result.performed.length - 1,
      });
    }
  }
}
