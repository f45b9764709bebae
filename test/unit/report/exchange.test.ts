import { describe, expect, test } from 'vitest';
import { flowGraph } from '../../../src-main/model/graphs.ts';
import { UserError } from '../../../src-main/model/user-error.ts';
import { csvPlan } from '../../../src-main/report/csv-plan.ts';
import { dotGraph } from '../../../src-main/report/dot-graph.ts';
import {
  readGuitarTest,
  unknownToGuitar,
  writeGuitarTest,
} from '../../../src-main/report/guitar/guitar-test.ts';
import { readGuitarModel } from '../../../src-main/report/guitar/read-guitar-model.ts';
import { MAX_XML_LENGTH } from '../../../src-main/report/guitar/read-xml.ts';
import { eventNamed, modelOf } from '../design/editor-model.ts';

const attributes = (properties: Record<string, string>) =>
  `<Attributes>${Object.entries(properties)
    .map(([name, value]) => `<Property><Name>${name}</Name><Value>${value}</Value></Property>`)
    .join('')}</Attributes>`;
const widget = (ID: string, type: string, Title: string, children = '', more = {}) =>
  `<Container>${attributes({ ID, Class: `javax.swing.${type}`, Title, ...more })}<Contents>${children}</Contents></Container>`;
const window = (properties: Record<string, string>, children: string) =>
  `<GUI><Window>${attributes(properties)}</Window><Container><Contents>${children}</Contents></Container></GUI>`;

const gui = {
  name: 'app.GUI',
  text: `<GUIStructure>${
    window(
      { Title: 'Editor', Rootwindow: 'true' },
      widget(
        'bar',
        'JMenuBar',
        'Pos(0,0)',
        widget('edit', 'JMenu', 'Edit', widget('find', 'JMenuItem', 'Find &amp; go...')),
      ) +
        widget(
          'tools',
          'JToolBar',
          '',
          widget('cut', 'JButton', '', '', {
            Icon: 'img/cut.gif',
            X: '0',
            Y: '20',
            width: '30',
            height: '30',
          }),
        ),
    ) +
    window(
      { Title: 'Find', Modal: 'true' },
      widget('what', 'JTextField', 'Größe:') + widget('ok', 'JButton', 'OK'),
    )
  }</GUIStructure>`,
};

const EVENTS = [
  { id: 'bar', type: 'EXPAND', action: 'Selection', opens: ['edit'] },
  { id: 'edit', type: 'EXPAND', action: 'Action', opens: ['find'] },
  { id: 'find', type: 'RESTRICED FOCUS', action: 'Action', opens: ['what', 'ok'] },
  { id: 'cut', type: 'SYSTEM INTERACTION', action: 'Action', opens: [] },
  { id: 'what', type: 'SYSTEM INTERACTION', action: 'EditableText', opens: [] },
  { id: 'ok', type: 'TERMINAL', action: 'Action', opens: [] },
];
const efg = {
  name: 'app.EFG',
  text: `<EFG><Events>${EVENTS.map(
    ({ id, type, action }) =>
      `<Event><EventId>e-${id}</EventId><WidgetId>${id}</WidgetId><Type>${type}</Type><Action>JFC${action}Handler</Action></Event>`,
  ).join('')}</Events><EventGraph>${EVENTS.map(
    ({ opens }) =>
      `<Row>${EVENTS.map(({ id }) => `<E>${opens.some((other) => other === id) ? 2 : 0}</E>`).join('')}</Row>`,
  ).join('')}</EventGraph></EFG>`,
};

describe("GUITAR's files", () => {
  const guitar = readGuitarModel(gui, efg);

  test('a rip becomes events with readable ids, kinds and the way to each', () => {
    expect(guitar.model.windows).toMatchObject([
      { id: 'main', modal: false },
      { id: 'Find', modal: true },
    ]);
    expect(
      guitar.model.events.map(({ id, kind, reach }) => [id, kind, reach.map(({ event }) => event)]),
    ).toEqual([
      ['Edit', 'menu', []],
      ['Edit/Find & go', 'opens-modal', ['Edit']],
      ['Toolbar/cut', 'system', []],
      ['Find/Größe/type', 'system', ['Edit', 'Edit/Find & go']],
      ['Find/OK', 'terminal', ['Edit', 'Edit/Find & go']],
    ]);
    expect(guitar.model.events.map(({ reveals }) => reveals.length)).toEqual([1, 2, 0, 0, 0]);
  });

  test('a byte-order mark and CRLF change nothing', () => {
    const saved = ({ name, text }: typeof gui) => ({
      name,
      text: `\uFEFF${text.replaceAll('</Property>', '</Property>\r\n')}`,
    });
    expect(readGuitarModel(saved(gui), saved(efg))).toEqual(guitar);
  });

  test('a wordless widget takes the id that exploring gave it', () => {
    const scissors = eventNamed('Toolbar/Cut selection', {
      role: 'button',
      bounds: { x: 2, y: 24, width: 30, height: 30 },
    });
    expect(readGuitarModel(gui, efg, modelOf([scissors])).model.events[2]?.id).toBe(scissors.id);
  });

  test('a written test opens each window once, and reads back', () => {
    const steps = [
      { event: 'Find/Größe/type', value: ' <a> & "b"\n' },
      { event: 'Find/OK' },
      { event: 'Find/OK' },
      { event: 'Toolbar/cut' },
    ];
    const text = writeGuitarTest(steps, guitar);
    expect(text.match(/(?<=e-)\w+/g)?.join(' ')).toBe('bar edit find what ok bar edit find ok cut');
    expect(readGuitarTest({ name: 'a.tst', text }, guitar)).toEqual(steps);
  });

  test('events that GUITAR does not know are named', () => {
    const steps = [{ event: 'Canvas/drag' }, { event: 'Find/OK' }];
    expect(unknownToGuitar(steps, guitar)).toEqual(['Canvas/drag']);
    expect(() => writeGuitarTest(steps, guitar)).toThrow('Canvas/drag');
  });

  test.each([
    ['cut short', () => efg.text.slice(0, -20), 'not well-formed'],
    ['of another kind', () => gui.text, 'starts with <GUIStructure>'],
    ['with a row missing', () => efg.text.replace(/<Row>.*?<\/Row>/, ''), 'not 6 by 6'],
    ['from another rip', () => efg.text.replace('>cut<', '>gone<'), 'the widget gone'],
    ['with entities', () => '<!DOCTYPE EFG [<!ENTITY a "b">]><EFG>&a;</EFG>', 'document type'],
    ['nested too deep', () => '<EFG>'.repeat(100_000), 'levels of nesting'],
    ['too long', () => ' '.repeat(MAX_XML_LENGTH + 1), 'characters'],
  ])('a file %s is refused', (_, text, cause) => {
    const read = () => readGuitarModel(gui, { name: 'bad.EFG', text: text() });
    expect(read).toThrow(UserError);
    expect(read).toThrow(cause);
  });
});

test('labels stay text in DOT', () => {
  const graph = flowGraph(modelOf([eventNamed('A"]; x \\N'), eventNamed('A"]; x \\N/&lt;\n')]));
  expect(dotGraph('flow', graph).split('\n')).toEqual([
    'digraph "flow" {',
    '  node [shape=box];',
    String.raw`  e0 [label="A\"]; x \\N", peripheries=2];`,
    '  e0 -> { e1 };',
    String.raw`  e1 [label="A\"]; x \\N/&amp;lt; "];`,
    '  e1 -> { e0 };',
    '}',
    '',
  ]);
});

test('a spreadsheet takes no cell of a plan for a formula, number or date', () => {
  const csv = csvPlan([
    { name: '=1+1', rows: [['@SUM(A1)', '1/2', 'March 3', 'TRUE']] },
    { name: 'Größe', rows: [['a, "b"', 'Zoom/1x']] },
  ]);
  expect(csv.split('\r\n')).toEqual([
    '\uFEFFpartition,test,event 1,event 2,event 3,event 4',
    `"'=1+1",1,"'@SUM(A1)","'1/2","'March 3","'TRUE"`,
    '"Größe",1,"a, ""b""","Zoom/1x","",""',
    '',
  ]);
});
