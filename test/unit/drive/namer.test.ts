import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { effectsBetween, stateHash } from '../../../src-main/drive/effects.ts';
import { Namer } from '../../../src-main/drive/namer.ts';

let handles = 0;
const bounds = { x: 0, y: 0, width: 100, height: 100 };

function widget(role, name, children = [], more = {}) {
  return { handle: handles++, role, name, type: role, enabled: true, bounds, children, ...more };
}

function frame(children, more = {}) {
  const facts = { title: 'Editor', type: 'Frame', kind: 'frame', modal: false, blocked: false, active: true };
  return { handle: handles++, bounds, children, ...facts, ...more };
}

function idsOf(namer, ...windows) {
  return [...namer.view({ windows }).events.values()].filter(({ unlisted }) => !unlisted).map(({ id }) => id);
}

test('ids name the menu, toolbar or dialog, but not the main window', () => {
  const main = frame([
    widget('menu', 'Edit', [widget('menu-item', 'Find...')]),
    widget('toolbar', '', [widget('button', 'Cut/Copy')]),
  ]);
  const dialog = frame([widget('check-box', 'Match case')], { kind: 'dialog', title: 'Find' });
  expect(idsOf(new Namer(), main, dialog)).toEqual([
    'Edit',
    'Edit/Find',
    'Toolbar/Cut-Copy',
    'close',
    'resize',
    'Find/Match case',
    'Find/close',
  ]);
});

test('a widget and a window keep their first names', () => {
  const namer = new Namer();
  const undo = widget('button', 'Undo');
  const dialog = frame([undo], { kind: 'dialog', title: 'History' });
  const before = namer.view({ windows: [dialog] });
  const after = namer.view({
    windows: [{ ...dialog, title: 'History of a.txt', children: [{ ...undo, name: 'Undo typing' }] }],
  });
  expect(effectsBetween(before, after)).toMatchObject({
    appeared: [],
    vanished: [],
    changed: ['History/Undo'],
  });
  expect(stateHash(after)).toBe(stateHash(before));
});

test('a window that opens again under a title that it has had is the same window', () => {
  const namer = new Namer();
  const options = (title) => frame([widget('button', 'Apply')], { kind: 'dialog', title });
  const first = options('Options: Fonts');
  for (const window of [first, { ...first, title: 'Options: Colours' }]) idsOf(namer, window);
  expect(idsOf(namer, options('Options: Colours'))[0]).toBe('Options: Fonts/Apply');
  expect(idsOf(namer, options('Options: Other'))[0]).toBe('Options: Other/Apply');
});

test('a count is no part of a name', () => {
  const main = frame([
    widget('button', 'Inbox (3)'),
    widget('button', 'Line (1 - 40):'),
    widget('button', 'Zoom (50%)'),
  ]);
  expect(idsOf(new Namer(), main)).toEqual(['Inbox', 'Line', 'Zoom (50%)', 'close', 'resize']);
});

test('a tab under a new title is a new page, but a modified mark is not', () => {
  const namer = new Namer();
  const tab = widget('tab', 'Notes');
  const main = frame([tab]);
  const titled = (name) => idsOf(namer, { ...main, children: [{ ...tab, name }] })[0];
  expect(['Notes', '*Notes', 'Colours'].map(titled)).toEqual(['Notes', 'Notes', 'Colours']);
});

test('a second view of the main window offers the same events', () => {
  const view = () => frame([widget('menu', 'File', [widget('menu-item', 'New')])]);
  expect(idsOf(new Namer(), view(), view())).toEqual(['File', 'File/New', 'close', 'resize']);
});

test('whatever buttons are called, each has its own one-line id, the same in every start', async () => {
  const names = fc.array(
    fc.oneof(
      fc.string({ unit: 'binary', maxLength: 60 }),
      fc.constantFrom('OK', 'OK...', 'OK (2)', 'close', ''),
    ),
  );
  const property = fc.property(names, (labels) => {
    const start = () => idsOf(new Namer(), frame(labels.map((label) => widget('button', label))));
    const ids = start();
    expect(ids).toHaveLength(labels.length + 2);
    expect(ids.filter((id) => /[/\p{Cc}]/u.test(id))).toEqual([]);
    expect(start()).toEqual(ids);
  });
  await fc.assert(property, { seed: 1 });
});

test('a change of language adds no events, and the menus keep their ids', () => {
  const menus = (file, open, edit, copy) => [
    widget('menu', file, [widget('menu-item', open)]),
    widget('menu', edit, [widget('menu-item', copy)]),
  ];
  const namer = new Namer();
  const main = frame(menus('File', 'Open', 'Edit', 'Copy'));
  const english = idsOf(namer, main);
  const rebuilt = [...menus('Datei', 'Öffnen', 'Bearbeiten', 'Kopieren'), widget('button', 'Suchen')];
  expect(idsOf(namer, { ...main, children: rebuilt })).toEqual(english);
  const back = [...menus('File', 'Open', 'Edit', 'Copy'), widget('button', 'Search')];
  expect(idsOf(namer, { ...main, children: back })).toContain('Search');
});

test('a picture in rich text is no part of an id', () => {
  expect(idsOf(new Namer(), frame([widget('button', '\uFFFC Run \uFFFC')]))).toContain('Run');
});
