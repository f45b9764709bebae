import { expect, it } from 'vitest';
import { BuiltIns } from '../../../src-main/properties/built-ins.ts';

/** Tries `undo` on a step of an editor that shows "one", whose Undo then gives the `undone` texts in turn. */
async function verdictOn(gesture, edited, undone, { redone = edited, wasEnabled = true, title = '*a' } = {}) {
  const state = { text: 'one', title: 'a', left: wasEnabled ? ['?'] : [] };
  const findings = [];
  const event = (id, enabled = true) => ({ id, gesture, window: 'main', enabled, blocked: false });
  const test = {
    snapshot: () => ({
      windows: [{ id: 'main', title: state.title }],
      widgets: [{ path: 'Text', window: 'main', role: 'text-area', editable: true, value: state.text }],
      events: [event('Step'), event('Edit/Undo', state.left.length > 0), event('Edit/Redo')],
    }),
    async perform({ event: id }) {
      if (id === 'Step') Object.assign(state, { text: edited, title, left: [...undone] });
      else state.text = id === 'Edit/Undo' ? state.left.shift() : redone;
      return 'done';
    },
    waitFor: async (isMet) => isMet(),
    report: (finding) => findings.push(finding),
    ...{ pixels: () => ({}), frame: () => undefined, lastStep: () => 0, hasFailed: () => false },
  };
  const builtIns = new BuiltIns();
  const request = {
    step: { event: 'Step' },
    isPlanned: true,
    source: [],
    earlierTexts: new Set(['', 'o', 'one']),
  };
  const { decided } = await builtIns.try(builtIns.all[0], test, request);
  return findings[0]?.message ?? decided.join();
}

it('holds whether an edit is undone at once or a letter at a time', async () => {
  expect(await verdictOn('click', 'ONE', ['one'])).toBe('undo,redo');
  expect(await verdictOn('type', 'one a', ['one ', 'one'])).toBe('undo,redo');
});

it('says nothing of what a correct editor may do', async () => {
  expect(await verdictOn('type', 'onex', [''])).toBe('');
  expect(await verdictOn('click', 'one today', ['on', ''])).toBe('');
  expect(await verdictOn('click', 'another file', ['another file', 'another file'])).toBe('');
  expect(await verdictOn('click', 'o', ['older text of that tab'])).toBe('');
  expect(await verdictOn('click', '# a template', ['a template'], { title: '*b' })).toBe('');
  expect(await verdictOn('type', 'onex', ['one'], { redone: 'one' })).toBe('undo');
});

it('reports a text that was never there, an Undo that does nothing, and a wrong Redo', async () => {
  expect(await verdictOn('click', 'ONE', ['onE', ''])).toBe(
    'Undo did not restore Text: expected "one", but got "onE"',
  );
  expect(await verdictOn('type', 'onex', ['onex'], { wasEnabled: false })).toMatch(/^Undo .* but got "onex"/);
  expect(await verdictOn('click', 'ONE', ['one'], { redone: 'ON' })).toMatch(/^Redo .* but got "ON"/);
});
