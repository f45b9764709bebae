import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mineFolder } from '../../../src-main/mine/mine-folder.ts';
import { groupsOf, mineApp, mineFiles } from './mine-text.ts';

const PAIR = 'JButton a = new JButton("A"); JMenuItem b = new JMenuItem("B");';
const BOTH = `${PAIR} App() { a.setActionCommand("x"); b.setActionCommand("x"); a.addActionListener(this); b.addActionListener(this); }`;
const each = (first: string, second: string) =>
  `${PAIR} App() { a.addActionListener(${first}); b.addActionListener(${second}); }`;
const performing = (body: string) => `public void actionPerformed(ActionEvent e) { ${body} }`;

describe('events that do the same thing share a handler', () => {
  test.each(
    Object.entries({
      'one listener and one command': BOTH + performing('if (e.getActionCommand().equals("x")) save();'),
      'a command that is used, and equal': BOTH + performing('run(e.getActionCommand());'),
      'one branch for two sources':
        BOTH + performing('if (e.getSource() == a || e.getSource() == b) save();'),
      'two listeners that call one method': `${each('e -> save()', `new ActionListener() { ${performing('save();')} }`)} void save() { n++; }`,
      'an event that is handed on and ignored': `${each('this::first', 'e -> first(e)')} void first(ActionEvent e) { n++; }`,
      'two objects made from equal values': `${each('new Zoom(2)', 'new Zoom(2)')}
      class Zoom implements ActionListener { int by; Zoom(int by) { this.by = by; } ${performing('zoom(by);')} }`,
    }),
  )('%s', async (_, members) => {
    expect(groupsOf((await mineApp(members)).report)).toEqual(['A+B']);
  });
});

describe('events that behave differently are never merged', () => {
  test.each(
    Object.entries({
      'the source is read': BOTH + performing('ink = ((JComponent) e.getSource()).getBackground();'),
      'the source is read in a called method': `${BOTH + performing('pick(e);')} void pick(AWTEvent e) { last = e.getSource(); }`,
      'the event goes to a library': BOTH + performing('other.dispatch(e);'),
      'the modifiers are read': BOTH + performing('mode = e.getModifiers();'),
      'the source is looked up in an array':
        BOTH + performing('for (int i = 0; i < 2; i++) if (e.getSource() == all[i]) n = i;'),
      'a source test within a command test':
        BOTH + performing('if (e.getActionCommand().equals("x")) { if (e.getSource() == a) n++; save(); }'),
      'the source is compared with a changing field': `JButton last; ${BOTH + performing('if (e.getSource() == last) return; last = a; last = null; last = b;')}`,
      'the command is used': each('this', 'this') + performing('display.append(e.getActionCommand());'),
      'the command is tested in an unknown way':
        each('this', 'this') + performing('if (e.getActionCommand().equals(lookUp())) n++;'),
      'different arguments': each('e -> zoom(1)', 'e -> zoom(2)'),
      'different constructor arguments': `${each('new Ink(Color.RED)', 'new Ink(Color.BLUE)')}
      class Ink implements ActionListener { Color c; Ink(Color c) { this.c = c; } ${performing('ink = c;')} }`,
      'listeners that count for themselves': `${each('new Count()', 'new Count()')}
      class Count implements ActionListener { int n; ${performing('show(++n);')} }`,
      'actions that read their own name': `${each('new Face("Serif")', 'new Face("Mono")')}
      class Face extends AbstractAction { Face(String name) { super(name); } ${performing('use(getValue(NAME));')} }`,
      'overrides of an inherited hook': `${each('new Tool() { int size() { return 1; } }', 'new Tool() { int size() { return 2; } }')}
      abstract class Tool implements ActionListener { abstract int size(); ${performing('width = size();')} }`,
      'one method of two objects': `${each('left::clear', 'right::clear')} Pane left = new Pane(), right = new Pane();
      class Pane { int n; void clear(ActionEvent e) { n = 0; } }`,
      'captured values': `App() { for (String name : List.of("A", "B")) new JButton(name).addActionListener(e -> use(name)); }`,
      'captured values that are unknown': `App() { make("A", load()); make("B", load()); }
      void make(String label, Color c) { new JButton(label).addActionListener(e -> ink = c); }`,
      'a second listener': `${PAIR} App() { a.addActionListener(this); b.addActionListener(this); b.addActionListener(e -> n--); } ${performing('n++;')}`,
      'check boxes, which have a state of their own': `JCheckBox a = new JCheckBox("A"), b = new JCheckBox("B");
      App() { a.addActionListener(this); b.addActionListener(this); } ${performing('repaint();')}`,
    }),
  )('%s', async (_, members) => {
    expect(groupsOf((await mineApp(members)).report)).toEqual(['A', 'B']);
  });

  test('texts that differ only in Latin-1 letters', async () => {
    const source = Buffer.from(`class App { ${each('e -> insert("ä")', 'e -> insert("ö")')} }`, 'latin1');
    const { report } = await mineFiles({ 'App.java': source }, (folder) => mineFolder(folder, 'ISO-8859-1'));
    expect(groupsOf(report)).toEqual(['A', 'B']);
  });

  test('in any mixture of idioms', async () => {
    const idioms: ((button: string, effect: number) => string)[] = [
      (button, effect) => `${button}.addActionListener(e -> act(${effect}));`,
      (button, effect) => `wire(${button}, ${effect});`,
      (button, effect) => `${button}.addActionListener(new Act(${effect}));`,
      (button, effect) => `${button}.setActionCommand("c${effect}"); ${button}.addActionListener(this);`,
      (button, effect) => `${button}.setActionCommand("${effect}"); ${button}.addActionListener(parsing);`,
      (button, effect) => `${button}.setMnemonic(${effect}); ${button}.addActionListener(asking);`,
    ];
    const buttons = fc.array(fc.record({ idiom: fc.constantFrom(...idioms), effect: fc.nat(2) }), {
      minLength: 2,
      maxLength: 9,
    });
    const property = fc.asyncProperty(buttons, async (all) => {
      const { report } = await mineApp(`
        App() { ${all.map(({ idiom, effect }, index) => `b = new JButton("${index}"); ${idiom('b', effect)}`).join('\n')} }
        JButton b;
        ActionListener parsing = e -> act(Integer.parseInt(e.getActionCommand()));
        ActionListener asking = e -> act(((JButton) e.getSource()).getMnemonic());
        void wire(JButton b, int n) { b.addActionListener(e -> act(n)); }
        class Act implements ActionListener { int n; Act(int n) { this.n = n; } ${performing('act(n);')} }
        ${performing('switch (e.getActionCommand()) { case "c0": act(0); break; case "c1": act(1); break; case "c2": act(2); }')}`);
      // Idioms that no button uses are listed too, under other names.
      const labels = report.handlers.flatMap(({ events }) => events).filter((label) => /^\d$/.test(label));
      expect(labels.toSorted()).toEqual(all.map((_, index) => String(index)));
      for (const { events } of report.handlers)
        expect(new Set(events.map((label) => all[Number(label)]?.effect)).size).toBe(1);
    });
    await fc.assert(property, { seed: 4, numRuns: 40 });
  });
});
