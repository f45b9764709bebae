import { NO_HANDLERS, type HandlerMap } from '../../src-main/model/handler.ts';
import { SimulatedGui, type Control, type Traits } from './simulated-gui.ts';

export const EDIT_EVENTS = [
  'Text/type',
  'Edit/Select all',
  'Edit/Copy',
  'Edit/Paste',
  'Edit/Undo',
  'Edit/Redo',
];

export const newDocument = () => ({ edits: 0, undone: 0, selected: false, copied: false, found: '' });
export type Document = ReturnType<typeof newDocument>;

function edit(document: Document): void {
  Object.assign(document, { edits: document.edits + 1, undone: 0, selected: false });
}

export const EDITOR_CONTROLS: Control<Document>[] = [
  { id: 'Text/type', gesture: 'type', act: edit, shows: ({ edits }) => edits },
  { id: 'Edit/Select all', act: (d) => (d.selected = d.edits > 0) },
  { id: 'Edit/Copy', enabled: (d) => d.selected, act: (d) => (d.copied = true) },
  { id: 'Edit/Paste', enabled: (d) => d.copied, act: edit },
  { id: 'Edit/Undo', enabled: (d) => d.edits > 0, act: (d) => [d.edits--, d.undone++] },
  { id: 'Edit/Redo', enabled: (d) => d.undone > 0, act: (d) => [d.edits++, d.undone--] },
  { id: 'Toolbar/Paste', enabled: (d) => d.copied, act: edit },
  { id: 'Search/Find', opens: 'Find' },
  { id: 'Find/Text/type', window: 'Find', gesture: 'type', act: (d, value = '') => (d.found = value) },
  { id: 'Find/OK', window: 'Find', closes: true },
  { id: 'Find/Cancel', window: 'Find', closes: true },
  { id: 'Help/About' },
  { id: 'File/Quit', quits: true },
];

/** Undo and Redo depend on counts, which no rule can express exactly. */
export function editor(changes: Record<string, Partial<Control<Document>>> = {}) {
  return new SimulatedGui(
    newDocument,
    EDITOR_CONTROLS.map((control) => ({ ...control, ...changes[control.id] })),
  );
}

export const JOB_EVENTS = ['Job/Open', 'Job/Check', 'Job/Sign', 'Job/Send', 'Job/Close', 'Job/Note'];

/** Each step of a job is enabled only by the one before it. */
export const JOB_CONTROLS: Control<{ scope: number }>[] = JOB_EVENTS.map((id, scope) =>
  scope < 5
    ? { id, enabled: (job) => job.scope === scope, act: (job) => (job.scope = (scope + 1) % 5) }
    : { id },
);

export function workflow() {
  return new SimulatedGui(() => ({ scope: 0 }), JOB_CONTROLS);
}

/**
 * Buttons that show nothing. The last of `combination` fails if the others came before it in order;
 * with `adjacent`, only if nothing came between them.
 */
export function lock(buttons: number, combination: number[], adjacent: boolean) {
  const press = (button: number) => (state: { opened: number }) => {
    if (button !== combination[state.opened]) {
      if (adjacent) state.opened = button === combination[0] ? 1 : 0;
      return '';
    }
    if (++state.opened === combination.length) throw new Error('unlocked');
    return `opened ${String(state.opened)}`;
  };
  const controls = Array.from({ length: buttons }, (_, button) => ({
    id: `Menu ${String(Math.floor(button / 10))}/Item ${String(button)}`,
    act: press(button),
  }));
  return new SimulatedGui(() => ({ opened: 0 }), controls);
}

const link = (event: string) =>
  ({ event, through: 'field', field: 'text', file: 'Editor.java', line: 1 }) as const;

export const EDITOR_HANDLERS: HandlerMap = {
  ...NO_HANDLERS,
  handlers: [
    { events: ['Edit/Paste', 'Toolbar/Paste'], context: [] },
    { events: ['Help/About'], context: [link('Text/type'), link('Edit/Select all')] },
  ],
};

/**
 * A calculator with two keypads and no code coverage. Each of `faults` is two keys that crash it when they are
 * all that was entered, digits aside, and Result follows.
 */
export function calculator(faults: [string, string][]) {
  type State = { isAdvanced: boolean; entered: string[] };
  const key = (id: string): Control<State> => ({ id, ms: 5, act: ({ entered }) => void entered.push(id) });
  const keys = (name: string, count: number) => Array.from({ length: count }, (_, n) => key(`${name} ${n}`));
  const calculate = ({ entered }: State) => {
    const sum = entered.filter((id) => !id.startsWith('Digit')).join();
    const fault = faults.find((pair) => pair.join() === sum);
    if (fault) throw new Error(`three keys: ${fault[1]}`);
  };
  const mode = (name: string, isAdvanced: boolean): Control<State> => ({
    ...{ id: `Mode/${name}`, menus: ['Mode'], ms: 120 },
    act: (state) => void (state.isAdvanced = isAdvanced),
  });
  const controls: Control<State>[] = [
    ...[mode('Basic', false), mode('Advanced', true), { id: 'File/Quit', menus: ['File'], quits: true }],
    ...[...keys('Digit', 10), ...keys('Operator', 8)],
    ...keys('Basic key', 3).map((each) => ({ ...each, exists: ({ isAdvanced }: State) => !isAdvanced })),
    ...keys('Function', 30).map((each) => ({ ...each, exists: ({ isAdvanced }: State) => isAdvanced })),
    { id: 'Clear', ms: 5, act: (state) => void (state.entered = []) },
    { id: 'Result', ms: 5, act: calculate, fatal: true },
  ];
  const traits = { startMs: 300, stepMs: 25, hasCoverage: false };
  return new SimulatedGui((): State => ({ isAdvanced: false, entered: [] }), controls, traits);
}

/** Buttons that show nothing. One counts, and another fails once that has been pressed twenty times. */
export function counter(buttons: number, traits: Partial<Traits> = {}) {
  const check = ({ count }: { count: number }) => {
    if (count >= 20) throw new Error('twenty');
  };
  const controls: Control<{ count: number }>[] = [
    { id: 'Count', act: (state) => state.count++ },
    { id: 'Check', act: check },
    { id: 'Quit', quits: true },
    ...Array.from({ length: buttons - 3 }, (_, n) => ({ id: `Button ${n}` })),
  ];
  return new SimulatedGui(() => ({ count: 0 }), controls, traits);
}
