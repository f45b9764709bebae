import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { mineSource } from '../../../src-main/mine/mine-source.ts';
import { tempFolder } from '../../support/temp-folder.ts';
import { groupsOf, mineApp, mineFiles } from './mine-text.ts';

async function linesOf(members: string) {
  const { handlers } = (await mineApp(members)).report;
  return Object.fromEntries(handlers.flatMap(({ events, line }) => events.map((event) => [event, line])));
}

const FACTORY = `JButton button(String label, String command) {
  JButton b = new JButton(label); b.setActionCommand(command); b.addActionListener(this); return b; }`;

describe("each event's own fragment", () => {
  test('in a chain of command tests, with constants', async () => {
    const lines = await linesOf(`public void actionPerformed(ActionEvent e) { String c = e.getActionCommand();
      if (c.equals(CUT)) cut();
      else if (Names.COPY.equals(c)) copy();
      else if (c == "paste") paste();
      else if (c.equalsIgnoreCase("UNDO")) undo();
      else if (c.compareTo(PREFIX + "do") == 0) redo();
      else other(); }
      static final String CUT = "cut"; static String PREFIX = "re"; interface Names { String COPY = "copy"; }
      App() { for (String each : new String[] {"cut", "copy", "paste", "undo", "redo", "odd"}) add(button(each, each)); }
      ${FACTORY}`);
    expect(lines).toEqual({ cut: 2, copy: 3, paste: 4, undo: 5, redo: 6, odd: 7 });
  });

  test('in a switch of either style, with cases that fall through', async () => {
    const lines = await linesOf(`public void actionPerformed(ActionEvent e) { switch (e.getActionCommand()) {
      case "a": one(); break;
      case "b": case "c": two(); break;
      default: more(e.getActionCommand()); } }
      void more(String command) { switch (command) {
        case "d" -> three();
        case "e", "f" -> { four(); } } }
      App() { String[] all = {"a", "b", "c", "d", "e", "f"};
        for (int i = 0; i < all.length; i++) button(all[i].toUpperCase(), all[i]); }
      ${FACTORY}`);
    expect(lines).toEqual({ A: 2, B: 3, C: 3, D: 6, E: 7, F: 7 });
  });

  test('in a chain of source tests with early returns, inside a try', async () => {
    const lines =
      await linesOf(`public void actionPerformed(ActionEvent e) { try { Object from = e.getSource();
      if (from == ok) { accept(); return; }
      if (from.equals(this.cancel)) { reject(); return; }
      help(); } catch (Exception x) { } }
      JButton ok = new JButton("OK"), cancel; JButton help = new JButton("Help");
      App() { cancel = new JButton(); cancel.setText("Cancel");
        for (JButton b : Arrays.asList(ok, cancel, help)) b.addActionListener(this); }`);
    expect(lines).toEqual({ OK: 2, Cancel: 3, Help: 1 });
  });

  test('in tests of the source against the elements of an array', async () => {
    const lines = await linesOf(`public void actionPerformed(ActionEvent e) {
      if (e.getSource() == keys[0]) one();
      if (e.getSource() == keys[LAST]) two(); }
      static final int LAST = 1; JButton[] keys = new JButton[2];
      App() { for (int i = 0; i < keys.length; i++) { keys[i] = new JButton("K" + i); keys[i].addActionListener(this); } }`);
    expect(lines).toEqual({ K0: 2, K1: 3 });
  });

  test('in a switch on an enum of commands', async () => {
    const lines =
      await linesOf(`public void actionPerformed(ActionEvent e) { switch (Verb.valueOf(e.getActionCommand())) {
      case OPEN: one(); break;
      case SAVE: two(); } }
      enum Verb { OPEN, SAVE }
      App() { for (Verb verb : Verb.values()) button(verb.name().toLowerCase(), verb.name()); }
      ${FACTORY}`);
    expect(lines).toEqual({ open: 2, save: 3 });
  });

  test('behind NetBeans and JBuilder delegation', async () => {
    const lines = await linesOf(`App() { initComponents(); }
      private void saveActionPerformed(java.awt.event.ActionEvent evt) { store(); }
      void open_actionPerformed(ActionEvent e) { load(); }
      private javax.swing.JButton save, open;
      private void initComponents() { save = new javax.swing.JButton(); save.setText("Save");
        save.addActionListener(new java.awt.event.ActionListener() {
          public void actionPerformed(java.awt.event.ActionEvent evt) { saveActionPerformed(evt); } });
        open = new JButton("Open"); open.addActionListener(new Adapter(this)); } }
      class Adapter implements ActionListener { App adaptee; Adapter(App adaptee) { this.adaptee = adaptee; }
        public void actionPerformed(ActionEvent e) { adaptee.open_actionPerformed(e); }`);
    expect(lines).toEqual({ Save: 2, Open: 3 });
  });

  test('in lambdas, method references and wrappers around them', async () => {
    const lines = await linesOf(`App() {
      new JButton("A").addActionListener(e -> count++);
      new JButton("B").addActionListener(this::b);
      item("C", () -> count--);
      bar.add(action("D", this::d)); }
      void b(ActionEvent e) { count = 0; }
      void d() { count = 1; }
      int count; JToolBar bar = new JToolBar();
      void item(String label, Runnable job) { new JMenuItem(label).addActionListener(e -> job.run()); }
      Action action(String name, Runnable job) {
        return new AbstractAction(name) { public void actionPerformed(ActionEvent e) { job.run(); } }; }`);
    expect(lines).toEqual({ A: 2, B: 6, C: 4, D: 7 });
  });

  test('in item, change, mouse, key, document and window listeners', async () => {
    const lines = await linesOf(`App() { setTitle("Frame");
      new JCheckBox("Bold").addItemListener(e -> a());
      size.addChangeListener(new ChangeListener() { public void stateChanged(ChangeEvent e) { b(); } });
      canvas.addMouseListener(new MouseAdapter() { public void mousePressed(MouseEvent e) { c(); } });
      canvas.addKeyListener(new KeyAdapter() { public void keyTyped(KeyEvent e) { d(); } });
      name.getDocument().addDocumentListener(new Watcher() { public void insertUpdate(DocumentEvent e) { f(); } });
      addWindowListener(new WindowAdapter() { public void windowClosing(WindowEvent e) { g(); } }); }
      JSlider size = new JSlider(); JPanel canvas = new JPanel(); JTextField name = new JTextField("x");`);
    expect(lines).toEqual({ Bold: 2, size: 3, canvas: 4, 'canvas (key)': 5, name: 6, Frame: 7 });
  });
});

test('finds accelerators and key maps', async () => {
  const { report } = await mineApp(`App() {
    Action copy = new AbstractAction("Duplicate") { public void actionPerformed(ActionEvent e) { copy(); } };
    menu.add(copy).setAccelerator(KeyStroke.getKeyStroke(KeyEvent.VK_D, InputEvent.CTRL_DOWN_MASK | InputEvent.SHIFT_MASK));
    panel.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW).put(KeyStroke.getKeyStroke("F5"), "again");
    panel.getActionMap().put("again", copy);
    panel.registerKeyboardAction(e -> dispose(), KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0), 2); }
    JMenu menu = new JMenu("Edit"); JPanel panel = new JPanel();`);
  expect(report.handlers).toMatchObject([
    { events: ['Duplicate', 'f5'], keys: ['control+shift+d', 'f5'] },
    { events: ['escape'], keys: ['escape'] },
  ]);
});

test('reads labels from bundles, and actions from tables', async () => {
  const { report } = await mineFiles({
    'texts.properties': 'menu = open \\\r\n  quit\r\nopenLabel=\\u00d6ffnen\r\nquitLabel: Quit\r\n',
    'texts_fr.properties': 'quitLabel=Quitter',
    'App.java': `class App { Map<Object, Action> actions = new HashMap<>(); ResourceBundle texts;
      class Open extends AbstractAction { Open() { super("open"); } public void actionPerformed(ActionEvent e) { a(); } }
      class Quit extends AbstractAction { Quit() { putValue(NAME, "quit"); } public void actionPerformed(ActionEvent e) { b(); } }
      App() { for (Action a : new Action[] {new Open(), new Quit()}) actions.put(a.getValue(Action.NAME), a);
        StringTokenizer keys = new StringTokenizer(texts.getString("menu"));
        while (keys.hasMoreTokens()) { String key = keys.nextToken();
          new JMenuItem(texts.getString(key + "Label")).addActionListener(actions.get(key)); } } }`,
  });
  expect(report.handlers).toMatchObject([
    { events: ['Öffnen'], line: 2 },
    { events: ['Quit'], line: 3 },
  ]);
});

test('reports dead widgets and the counts', async () => {
  const { report } = await mineApp(`App() {
    add(new JButton("Unwired"));
    button("Forgotten", "nothing"); button("Go", "go"); button("Run", "go");
    new JMenuItem("Empty").addActionListener(e -> { /* to do */ }); }
    JCheckBox fast = new JCheckBox("Fast"); JLabel note = new JLabel("Note");
    public void actionPerformed(ActionEvent e) { if (e.getActionCommand().equals("go")) { if (fast.isSelected()) go(); } }
    ${FACTORY}`);
  expect(report.dead.map(({ name }) => name).sort()).toEqual(['Empty', 'Forgotten', 'Unwired']);
  expect(report.counts).toEqual({ widgets: 6, handlers: 1, shared: 1, contextSensitive: 1, dead: 3 });
});

describe('source as it comes', () => {
  const app = (name: string) =>
    `// Größe\nclass ${name} {\n${name}() {\nnew JButton("${name}").addActionListener(e -> go());\n}}\n`;

  test('byte order marks, line ends and broken files do not stop the rest', async () => {
    const { report } = await mineFiles(
      {
        'old code/Old.java': app('Old').replaceAll('\n', '\r\n'),
        'Marked.java': `\uFEFF${app('Marked')}`,
        'Broken.java': 'class Broken {\n void f( { ) ]] if',
        'Loop.java': 'class A extends B { int x = y, y = x; } class B extends A { B() { this(); new B(); } }',
      },
      mineSource,
    );
    expect(report.handlers).toMatchObject([
      { events: ['Marked'], file: 'Marked.java', line: 4 },
      { events: ['Old'], file: 'old code/Old.java', line: 4 },
    ]);
    expect(report.unparsed.map(({ file }) => file)).toEqual(['Broken.java']);
    expect(report.lines).toBe(11);
  });

  test('a very long chain of tests', async () => {
    const commands = Array.from({ length: 1200 }, (_, index) => `c${index}`);
    const source = `class App implements ActionListener { ${FACTORY}
      App() { ${commands.map((each) => `button("${each}", "${each}");`).join('\n')} }
      public void actionPerformed(ActionEvent e) { String c = e.getActionCommand();
        ${commands.map((each) => `if (c.equals("${each}")) ${each}();`).join('\nelse ')} } }`;
    const { report } = await mineFiles({ 'App.java': source }, mineSource);
    expect(groupsOf(report)).toEqual(commands.toSorted());
  });

  test('a folder without Java is refused with a remedy', async () => {
    await expect(mineFiles({ 'notes.txt': '' }, mineSource)).rejects.toMatchObject({
      name: 'UserError',
      message: expect.stringContaining('holds no Java source'),
    });
  });
});

test('a property that ends in an escaped backslash does not swallow the next', async () => {
  const { widgets } = await mineFiles({
    'texts.properties': 'home=C:\\\\\nquit=Quit\n',
    'App.java': 'class App { ResourceBundle texts; App() { new JButton(texts.getString("quit")); } }',
  });
  expect(widgets).toMatchObject([{ label: 'Quit' }]);
});

test('a text that a loop keeps doubling is given up', async () => {
  const { widgets } = await mineApp(`App() { String pad = " ", other = Names.PAD;
    for (int i = 0; i < 100; i++) { pad += pad; other += other; } new JButton("Go"); }`);
  expect(widgets).toMatchObject([{ label: 'Go' }]);
});

test('a file that cannot be read is a problem that names it', async () => {
  const folder = tempFolder();
  symlinkSync('Loop.java', join(folder, 'Loop.java'));
  await expect(mineSource(folder)).rejects.toMatchObject({
    name: 'UserError',
    message: expect.stringContaining('Loop.java'),
  });
});
