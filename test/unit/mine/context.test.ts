import { expect, test } from 'vitest';
import { mineApp } from './mine-text.ts';

async function handlerOf(event: string, members: string) {
  return (await mineApp(members)).report.handlers.find(({ events }) => events.includes(event));
}

const on = (label: string, body: string) => `new JButton("${label}").addActionListener(e -> { ${body} });`;

test('a condition reads a widget that the tester, or another handler, changes', async () => {
  const handler = await handlerOf(
    'Copy',
    `JCheckBox plain = new JCheckBox("Plain"); JSplitPane split = new JSplitPane(); App() {
      ${on('Copy', 'if (split.isVisible()) a();\n if (plain.isSelected()) b();')}
      ${on('Split', 'split.setVisible(true);')} ${on('Look', 'split.getWidth();')} }`,
  );
  expect(handler?.evidence).toEqual([
    { event: 'Split', through: 'widget', field: 'App.split', file: 'App.java', line: 2 },
    { event: 'Plain', through: 'widget', field: 'App.plain', file: 'App.java', line: 3 },
  ]);
});

test('a condition reads a field that another handler writes, through calls, getters and locals', async () => {
  const handler = await handlerOf(
    'Save',
    `class Doc { boolean dirty; List<String> lines; int views;
        boolean isDirty() { return dirty; } void touch() { dirty = true; }
        void save() { boolean needed = isDirty();
          if (needed) write();
          check(lines); }
        void check(List<String> all) { if (all.isEmpty()) warn(); } }
      Doc doc = new Doc();
      App() { ${on('Save', 'doc.save();')} ${on('Type', 'doc.touch();')}
        ${on('Add', 'doc.lines.add("");')} ${on('View', 'doc.views++;')} }`,
  );
  expect(handler?.evidence.toSorted((a, b) => a.line - b.line)).toEqual([
    { event: 'Type', through: 'field', field: 'App$Doc.dirty', file: 'App.java', line: 4 },
    { event: 'Add', through: 'field', field: 'App$Doc.lines', file: 'App.java', line: 5 },
  ]);
});

test('a listener inside a constructor writes a field, though the constructor itself does not', async () => {
  const handler = await handlerOf(
    'Read',
    `int count; class Note { int size; Note() { size = 1; } } Note note; App() {
      ${on('Read', 'if (count > 1 || note.size > 1) go();')} ${on('Write', 'count = count + 1;')} ${on('Make', 'new Note();')}
      new JButton("Reset").addActionListener(new ActionListener() { public void actionPerformed(ActionEvent e) { count = 0; } }); }`,
  );
  expect(handler?.context.toSorted()).toEqual(['Reset', 'Write']);
});

test('widgets in captured locals and button groups are context too', async () => {
  const handler = await handlerOf(
    'Go',
    `ButtonGroup sizes = new ButtonGroup(); App() { JCheckBox fast = new JCheckBox("Fast");
      sizes.add(new JRadioButton("Small")); sizes.add(new JRadioButton("Large"));
      ${on('Go', 'speed = fast.isSelected() ? 2 : 1; if (sizes.getSelection() == null) stop();')} }`,
  );
  expect(handler?.context.toSorted()).toEqual(['Fast', 'Large', 'Small']);
});

test("another event's branch of the same listener is no part of a handler", async () => {
  const { report } =
    await mineApp(`boolean on; JButton a = new JButton("A"), b = new JButton("B"), c = new JButton("C");
    App() { a.addActionListener(this); b.addActionListener(this); c.addActionListener(this); }
    public void actionPerformed(ActionEvent e) {
      if (e.getSource() == a) on = true; else if (e.getSource() == b && on) go(); else if (e.getSource() == c) stop(); }`);
  expect(Object.fromEntries(report.handlers.map(({ events, context }) => [events[0], context]))).toEqual({
    A: [],
    B: ['A'],
    C: [],
  });
});
