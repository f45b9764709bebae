import { describe, expect, test } from 'vitest';
import { joinHandlers } from '../../../src-main/mine/join.ts';
import type { GuiEvent } from '../../../src-main/model/event.ts';
import { groupsOf, mineApp } from './mine-text.ts';

interface Seen extends Partial<GuiEvent> {
  type?: string;
  identity?: number;
  own?: boolean;
  command?: string;
  field?: string;
}

function seen(id: string, { type, identity = 1, own = true, command, field, ...rest }: Seen): GuiEvent {
  const label = id.replace(/.*\//, '');
  const listeners = type ? [{ kind: 'action', type, identity, own }] : [];
  return {
    ...{
      id,
      label,
      gesture: 'click',
      role: id.includes('/') ? 'menu-item' : 'button',
      window: 'main',
      kind: 'system',
    },
    ...{
      reach: [],
      performed: true,
      startsEnabled: true,
      quits: false,
      reveals: [],
      enables: [],
      changes: [],
    },
    wiring: { listeners, command: command ?? label, field },
    ...rest,
  };
}

const modelOf = (...events: GuiEvent[]) => ({ windows: [], events, complete: true });

describe('with source', () => {
  const source = () =>
    mineApp(`JCheckBox safe = new JCheckBox("Safe"); JTextField name = new JTextField(); App() {
    new JButton("Save").addActionListener(e -> save());
    new JMenuItem("Save").addActionListener(new ActionListener() { public void actionPerformed(ActionEvent e) { save(); } });
    new JButton("Wipe").addActionListener(e -> wipe());
    new JButton("Hidden").addActionListener(e -> hide()); }
    void save() { if (safe.isSelected() && name.getText().equals("secret")) write(); }
    public void actionPerformed(ActionEvent e) { if (e.getActionCommand().equals("up")) up();
      else down(); }`);

  test('joins classes by name, and lambdas by their widget', async () => {
    const map = joinHandlers(
      await source(),
      modelOf(
        seen('Save', { type: 'App$$Lambda', identity: 1 }),
        seen('Wipe', { type: 'App$$Lambda', identity: 2 }),
        seen('File/Save', { type: 'App$1', identity: 3 }),
        seen('Raise', { type: 'App', identity: 4, command: 'up' }),
        seen('Safe', { role: 'check-box', field: 'App.safe' }),
        seen('Plugin', { type: 'Elsewhere', identity: 5 }),
      ),
    );
    expect(map.handlers).toMatchObject([
      {
        events: ['Save', 'File/Save'],
        source: { line: 6 },
        context: [{ event: 'Safe', field: 'App.safe', line: 6 }],
      },
      { events: ['Wipe'], source: { line: 4 }, context: [] },
      { events: ['Raise'], source: { line: 7 } },
    ]);
    expect(map.constants).toEqual(['secret']);
    expect(map.unjoinedEvents).toEqual(['Plugin']);
    expect(map.unjoinedHandlers).toEqual([{ name: 'Hidden', file: 'App.java', line: 5 }]);
  });

  test('keeps apart the widgets of a panel that is shown twice', async () => {
    const model = modelOf(
      seen('Wipe', { type: 'App$$Lambda' }),
      seen('Wipe 2', { type: 'App$$Lambda', identity: 2, label: 'Wipe', command: 'Wipe' }),
    );
    expect(groupsOf(joinHandlers(await source(), model))).toEqual(['Wipe', 'Wipe 2']);
  });
});

describe('without source', () => {
  const shared = (button: Seen, item: Seen, id = 'Edit/Cut') =>
    groupsOf(
      joinHandlers(
        undefined,
        modelOf(seen('Cut', { type: 'App', ...button }), seen(id, { type: 'App', ...item })),
      ),
    );

  test('a button and a menu item with one listener and one command share', () => {
    expect(shared({}, {})).toEqual(['Cut+Edit/Cut']);
    expect(shared({ command: 'cut', field: 'App.a' }, { command: 'cut', field: 'App.b' })).toEqual([
      'Cut+Edit/Cut',
    ]);
  });

  test.each<[string, Seen, Seen, string?]>([
    ['listener objects', {}, { identity: 2 }],
    ['commands', { command: 'a' }, { command: 'b' }],
    ['windows', {}, { window: 'Find' }],
    ['effects', {}, { kind: 'opens-modal' }],
    ['fields that a listener could compare with', { field: 'App.a' }, { field: 'App.b' }],
    ['buttons of a palette', { command: 'ink' }, { command: 'ink' }, 'Red'],
  ])('different %s do not', (_, button, item, id) => {
    expect(shared(button, item, id)).toEqual([]);
  });
});
