import { NO_HANDLERS, type EventHandler } from '../../src-main/model/handler.ts';
import { Random } from '../../src-main/model/random.ts';
import { valuesFor } from '../../src-main/model/values.ts';
import { range } from '../../src-main/plan/basics/row.ts';
import { descriptionOf, type Control } from './simulated-control.ts';
import { SimulatedGui, type Traits } from './simulated-gui.ts';

/** The size of a document-based program. */
export interface ApplicationShape extends Omit<Traits, 'crashMs'> {
  /** Commands with code of their own, and menu items that share theirs, such as a list of encodings. */
  commands: number;
  alike: number;
  dialogs: number;
  /** Commands that only choose what clicks on the canvas do. Without any, the document is text. */
  tools: number;
  /** Whether the source is at hand, to mine which commands depend on which. */
  hasSource: boolean;
}

const newState = () => ({
  ...{ items: 0, isSelected: false, tool: '', points: 0, history: [] as string[], undone: [] as string[] },
  ...{ uses: new Map<string, number>(), values: new Map<string, string>(), closedPanels: new Set<number>() },
});
type State = ReturnType<typeof newState>;
type Condition = (state: State) => boolean;

/** The share of a program's branches that fail, and of its failing controls that end the process. */
const FAULTY = 0.06;
const FATAL = 0.1;
const CRASH_MS = 3000;
const PANELS = 4;

/** Makes up a program. Each handler has branches for some states, and any branch is as likely to fail as another. */
class ApplicationMaker {
  readonly controls: Control<State>[] = [];
  readonly handlers: EventHandler[] = [];
  readonly #random: Random;
  readonly #shape: ApplicationShape;
  readonly #commands: string[];
  /** What clicking with a tool, undoing a command and redoing it do. */
  readonly #later = new Map<string, (state: State) => string[]>();

  constructor(shape: ApplicationShape, seed: number) {
    this.#random = new Random(seed);
    this.#shape = shape;
    this.#commands = range(shape.commands + shape.tools).map(
      (n) => `${this.#placeOf(n).join('/')}/Command ${n}`,
    );
    this.#addDocument();
    for (const [n, id] of this.#commands.entries()) this.#addCommand(id, n);
    for (const n of range(shape.dialogs)) this.#addDialog(`Dialog ${n}`, this.#placeOf(7 * n));
    for (const n of range(shape.alike)) {
      const menus = ['Menu 1', `Menu 1/List ${Math.floor(n / 50)}`];
      this.controls.push({ id: `${menus.at(-1)}/Choice ${n}`, menus, act: () => '=choice' });
    }
    for (const n of range(PANELS)) {
      const exists = ({ closedPanels }: State) => !closedPanels.has(n);
      this.controls.push({ id: `Panel ${n}/Close`, exists, act: (state) => void state.closedPanels.add(n) });
    }
    this.controls.splice(12, 0, { id: 'Menu 0/Quit', menus: ['Menu 0'], quits: true });
  }

  /** A quarter of the commands are buttons on panels, and half of the others are in submenus. */
  #placeOf(n: number): string[] {
    const group = Math.floor(n / 14);
    if (group % 4 === 3) return [`Panel ${(group >> 2) % PANELS}`];
    return group % 2 === 0 ? [`Menu ${group % 10}`] : [`Menu ${group % 10}`, `Submenu ${group}`];
  }

  #placed(place: string[]): Pick<Control<State>, 'menus' | 'exists'> {
    const panel = /^Panel (\d)/.exec(place.join())?.[1];
    if (panel !== undefined) return { exists: ({ closedPanels }) => !closedPanels.has(Number(panel)) };
    return { menus: place.map((_, depth) => place.slice(0, depth + 1).join('/')) };
  }

  #code(id: string, conditions: [kind: string, Condition][]): (state: State) => string[] {
    const branches = conditions.map(([kind, holds], n) => ({
      ...{ kind, holds, fails: this.#random.fraction() < FAULTY },
      probes: range(1 + this.#random.below(5)).map((probe) => `=${id} ${n}.${probe}`),
    }));
    return (state) =>
      branches.flatMap(({ kind, holds, fails, probes }) => {
        if (fails && holds(state)) throw new Error(`${kind}: ${probes[0]}`);
        return holds(state) ? probes : [];
      });
  }

  #some<T>(chance: number, ...items: T[]): T[] {
    return items.filter(() => this.#random.fraction() < chance);
  }

  #addDocument(): void {
    const role = this.#shape.tools > 0 ? 'canvas' : 'text-area';
    const area = { role, bounds: { x: 0, y: 0, width: 700, height: 400 } } as const;
    const draw = (points: number) => (state: State) => {
      state.isSelected = state.tool === '' && points > 1 && state.items > 0;
      if (state.tool === '' || (state.points += points) < 2) return '';
      return this.#edit(Object.assign(state, { points: 0 }), state.tool, 'draw');
    };
    const move = (from: 'history' | 'undone', to: 'history' | 'undone', what: string) => ({
      menus: ['Edit'],
      enabled: (state: State) => state[from].length > 0,
      act: (state: State) => {
        state[to].push(...state[from].splice(-1));
        state.items = state.history.length;
        state.isSelected = false;
        return this.#later.get(`${what} ${state[to].at(-1)}`)?.(state);
      },
    });
    const typing = { id: 'Area/type', gesture: 'type', ...area, shows: ({ items }: State) => items } as const;
    this.controls.push(
      ...(role === 'text-area'
        ? [{ ...typing, act: (state: State) => this.#edit(state, 'typing', '') }]
        : []),
      { id: 'Area/click', ...area, act: draw(1) },
      { id: 'Area/drag', gesture: 'drag', ...area, act: draw(2) },
      { id: 'Edit/Undo', ...move('history', 'undone', 'undo') },
      { id: 'Edit/Redo', ...move('undone', 'history', 'redo') },
      { id: 'Edit/Select all', menus: ['Edit'], act: (state) => void (state.isSelected = state.items > 0) },
      {
        id: 'Edit/New',
        menus: ['Edit'],
        act: (state) => void Object.assign(state, { items: 0, isSelected: false, history: [], undone: [] }),
      },
    );
  }

  #edit(state: State, by: string, what: string): string[] {
    Object.assign(state, { items: state.history.push(by), undone: [], isSelected: false });
    return this.#later.get(`${what} ${by}`)?.(state) ?? [];
  }

  #addCommand(id: string, n: number): void {
    const random = this.#random;
    const isTool = n >= this.#shape.commands;
    const edits = isTool || random.below(4) === 0;
    const needsSelection = !isTool && random.below(8) === 0;
    // What a command depends on is as often a neighbour as anywhere else.
    const context = this.#some(0.2, this.#commands[n ^ 1] ?? id, random.pick(this.#commands));
    const times = 3 + random.below(20);
    const code = this.#code(id, [
      ['any use', () => true],
      ...this.#some<[string, Condition]>(
        isTool ? 0 : 0.4,
        ['empty document', ({ items }) => items === 0],
        ['content', ({ items }) => items > 0],
        ['selection', ({ isSelected }) => isSelected],
      ),
      ...context.map((other): [string, Condition] => [
        'context',
        ({ uses }) => (uses.get(other) ?? 0) % 2 === 1,
      ]),
      ...this.#some<[string, Condition]>(0.08, ['repeats', ({ uses }) => (uses.get(id) ?? 0) >= times]),
    ]);
    for (const what of [...(isTool ? ['draw'] : []), ...this.#some(edits ? 0.6 : 0, 'undo', 'redo')]) {
      this.#later.set(`${what} ${id}`, this.#code(`${what} ${id}`, [[what, () => true]]));
    }
    const act = (state: State) => {
      state.uses.set(id, (state.uses.get(id) ?? 0) + 1);
      const branches = code(state);
      if (isTool) Object.assign(state, { tool: id, points: 0 });
      else if (edits && state.items > 0) this.#edit(state, id, '');
      return branches;
    };
    const enabled = needsSelection ? ({ isSelected }: State) => isSelected : undefined;
    const ms = this.#shape.stepMs * random.pick([1, 1, 1, 1.5, 2, 6]);
    this.controls.push({
      id,
      ...this.#placed(this.#placeOf(n)),
      enabled,
      act,
      ms,
      fatal: random.fraction() < FATAL,
    });
    const link = (event: string) => ({ event, through: 'field', field: '', file: '', line: 1 }) as const;
    this.handlers.push({ events: [id], context: context.map(link) });
  }

  #addDialog(window: string, place: string[]): void {
    const random = this.#random;
    const kinds = [
      { gesture: 'type' },
      { role: 'check-box' },
      { role: 'combo-box', gesture: 'select', choices: [...'abcd'] },
    ];
    const fields = range(random.pick([1, 2, 4, 6, 14])).map((n): Control<State> => {
      const id = `${window}/Field ${n}`;
      const act = ({ values }: State, value = values.get(id) ? '' : 'on') => void values.set(id, value);
      return { id, window, ...(random.pick(kinds) as object), act, shows: ({ values }) => values.get(id) };
    });
    const accept = this.#code(window, [
      ['any use', () => true],
      ...fields.map((field): [string, Condition] => {
        const values = valuesFor(descriptionOf(field));
        const special =
          values.length > 0 ? random.shuffled(values).slice(0, Math.ceil(values.length / 4)) : ['on'];
        return ['value', (state) => special.includes(state.values.get(field.id) ?? 'none')];
      }),
    ]);
    const open = this.#code(`open ${window}`, [['any use', () => true]]);
    const forget = ({ values }: State) => values.clear();
    this.controls.push(
      {
        id: `${place.join('/')}/${window}`,
        ...this.#placed(place),
        opens: window,
        act: (s) => (forget(s), open(s)),
      },
      ...fields,
      { id: `${window}/Cancel`, window, closes: true, dismisses: true },
      { id: `${window}/OK`, window, closes: true, act: accept },
      { id: `${window}/close`, window, closes: true, gesture: 'close', role: 'window' },
    );
  }
}

/** A large program with a document, menus, panels and dialogs, and faults at random. */
export function application(shape: ApplicationShape, seed: number) {
  const { controls, handlers } = new ApplicationMaker(shape, seed);
  const gui = new SimulatedGui(newState, controls, { ...shape, crashMs: CRASH_MS });
  return { gui, handlers: shape.hasSource ? { ...NO_HANDLERS, handlers } : NO_HANDLERS };
}
