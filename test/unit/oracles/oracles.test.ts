import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Oracles } from '../../../src-main/oracles/oracles.ts';
import { signatureOf } from '../../../src-main/bugs/cause.ts';
import { DEFAULT_ORACLES } from '../../../src-main/model/finding.ts';
import { NO_GRANTS } from '../../../src-main/model/program.ts';
import { nativeStack } from '../../../src-main/stacks/native.ts';
import { completeFinding } from '../../../src-main/stacks/stack.ts';
import { UNCAUGHT_NOTE } from '../../../src-main/stacks/python.ts';
import { NODE_TRACE, PYTHON_TRACEBACK, SANITIZER_REPORT, uncaught } from '../../support/traces.ts';

const BUG = uncaught('java.lang.IllegalStateException: no layer', 'app.Editor.merge(Editor.java:7)');
const MAIN = { windows: [{ handle: 1, kind: 'frame', title: 'Pad', children: [] }] };
const NOTHING = { findings: [], suppressed: [] };

/** Judges each piece of evidence in turn, then lets the output settle. */
function judge(pieces, settings = {}, grants = {}) {
  const oracles = new Oracles({ ...DEFAULT_ORACLES, ...settings }, { ...NO_GRANTS, ...grants });
  const all = [...pieces, {}].flatMap(({ typed, chose, findings = [], ...piece }) => {
    if (typed !== undefined) oracles.supplied.add({ kind: 'text', value: typed });
    if (chose) oracles.supplied.add({ kind: 'file', value: chose });
    return oracles.judge({ output: '', reported: findings, screen: MAIN, starting: false, ...piece });
  });
  return {
    findings: all.filter(({ suppression }) => !suppression),
    suppressed: all.filter(({ suppression }) => suppression),
  };
}

const reasons = (pieces, settings) => {
  const { findings, suppressed } = judge(pieces, settings);
  return [...suppressed, ...findings].map(({ suppression }) => suppression?.reason ?? 'counts');
};
const printed = (finding) => ({ output: `${finding.stack}\n` });
const signatures = (pieces, settings) => judge(pieces, settings).findings.map(signatureOf);
const dialog = (text, stock) => ({
  windows: [
    {
      handle: 9,
      kind: 'dialog',
      title: 'Oops',
      stock,
      children: [{ role: 'label', name: text, children: [] }],
    },
  ],
});

describe('printed traces', () => {
  it('are found through a log prefix, colours and CRLF, however the output is cut', async () => {
    const output =
      BUG.stack
        .replace(/^/gm, '9:41:07 AM [AWT-EventQueue-0] \x1b[31m[error]\x1b[0m Editor: ')
        .replaceAll('\n', '\r\n') + '\r\n';
    await fc.assert(
      fc.property(fc.integer({ min: 1, max: output.length - 1 }), (cut) => {
        const { findings } = judge([{ output: output.slice(0, cut) }, { output: output.slice(cut) }]);
        expect(findings).toEqual([{ ...BUG, origin: 'printed' }]);
      }),
      { seed: 1 },
    );
  });

  it.each([
    ['Python', PYTHON_TRACEBACK, 'exception RuntimeError in notes.py:load'],
    ['Node', NODE_TRACE, 'exception TypeError in view.js:draw'],
    ['a sanitizer', SANITIZER_REPORT, 'exit heap-use-after-free in peek'],
    [
      'assert',
      "list: list.c:4: pop: Assertion `n > 0' failed.\n",
      "exit list.c:#: pop: Assertion `n > #' failed",
    ],
    [
      'a message of two lines',
      'app.Oops: one\ntwo\nx.ParseError: a\nb\n\tat app.A.a(A.java:1)\n',
      'exception x.ParseError in app.A.a',
    ],
    ['a class with no package', 'Oops: no\n\tat Main.go(Main.java:1)\n', 'exception Oops in Main.go'],
  ])('are read from %s', (_source, output, signature) => {
    expect(signatures([{ output }])).toEqual([signature]);
  });

  it.each([
    'Saved at noon (Monday)\n',
    'WARNING: java.io.IOException: retrying\n',
    '"main" #1 prio=5\n   java.lang.Thread.State: RUNNABLE\n\tat app.Main.main(Main.java:1)\n',
    'java.lang.Exception: Stack trace\n\tat java.lang.Thread.dumpStack(Thread.java:1)\n',
  ])('are not seen in %j', (output) => {
    expect(judge([{ output }])).toEqual(NOTHING);
  });

  it('are noise at the start, unless the program dies of them', () => {
    expect(judge([{ ...printed(BUG), starting: true }])).toEqual(NOTHING);
    expect(signatures([{ ...printed(BUG), starting: true, exit: { code: 1 } }])).toEqual([signatureOf(BUG)]);
  });

  it('can be switched off', () => {
    expect(judge([printed(BUG)], { printedTraces: false })).toEqual(NOTHING);
  });

  it('cost little even in a flood of awkward lines', () => {
    const output = [
      'a.'.repeat(5000),
      ' at '.repeat(3000),
      ':1'.repeat(5000),
      `at ${'a/'.repeat(4000)}`,
      '',
    ].join('\n');
    expect(judge([{ output: output.repeat(50) }])).toEqual(NOTHING);
  });
});

it('reports an exception once, though it is seen, printed and ends the program', () => {
  expect(judge([{ ...printed(BUG), findings: [BUG], exit: { code: 1 } }]).findings).toEqual([BUG]);
  expect(judge([{ findings: [BUG] }, printed(BUG)]).findings).toEqual([BUG]);
});

it('tells of each cause once, and of two lines of one method as two', () => {
  const other = uncaught(BUG.message, 'app.Editor.merge(Editor.java:9)');
  expect(judge([BUG, other, BUG].map((each) => ({ findings: [each] }))).findings).toEqual([BUG, other]);
});

it('takes the error box of an exception, and the exit that closes it, for that exception', () => {
  const box = dialog('Internal error');
  const pieces = [{ findings: [BUG], screen: box }, { screen: box }, { exit: { code: 1 } }];
  expect(judge(pieces, { dialogPatterns: ['Internal'] }).findings).toEqual([BUG]);
  expect(judge([{ findings: [BUG] }, { exit: { code: 1 } }]).findings).toHaveLength(2);
});

it('takes a Python traceback for uncaught when its runtime says so, even at the start', () => {
  for (const note of [UNCAUGHT_NOTE, 'Exception in thread Thread-1 (load):']) {
    const { findings } = judge([{ output: `${note}\n${PYTHON_TRACEBACK}`, starting: true }]);
    expect(findings).toMatchObject([{ origin: 'uncaught', message: 'RuntimeError: no notes' }]);
  }
});

it('takes only status 0 for a clean quit', () => {
  expect(judge([{ exit: { code: 0 } }])).toEqual(NOTHING);
  expect(signatures([{ exit: { code: 3 } }])).toEqual(['exit Exited with status 3']);
  expect(signatures([{ exit: { signal: 'SIGSEGV' } }])).toEqual(['exit Killed by SIGSEGV']);
});

describe("a toolkit's critical", () => {
  const output =
    "(pad:41): Gtk-CRITICAL **: 09:41:07.123: gtk_widget_show: assertion 'GTK_IS_WIDGET (w)' failed\n";

  it('is a finding that gives way to a graver one', () => {
    expect(judge([{ output: output + output.replace('show', 'hide') }]).findings).toMatchObject([
      { origin: 'critical', message: expect.stringMatching(/^Gtk-CRITICAL \*\*: gtk_widget_show/) },
    ]);
    expect(judge([{ output, findings: [BUG] }]).findings).toEqual([BUG]);
  });

  it('is noise if the program starts with it', () => {
    expect(judge([{ output, starting: true }, { output: output.replace('07.123', '09.500') }])).toEqual(
      NOTHING,
    );
  });
});

describe("the tester's patterns", () => {
  it('match log lines and dialogs', () => {
    const settings = { logPatterns: ['SEVERE'], dialogPatterns: ['[Ii]nternal error'] };
    expect(signatures([{ output: '[t-1] SEVERE lost 3 rows\n' }], settings)).toEqual([
      'log SEVERE lost # rows',
    ]);
    expect(judge([{ screen: dialog('An internal error') }], settings).findings).toMatchObject([
      { origin: 'dialog', message: 'Oops: An internal error' },
    ]);
    expect(judge([{ output: 'fine\n', screen: dialog('Saved') }], settings)).toEqual(NOTHING);
  });

  it('ignore a finding by its message or stack, with the exit that it causes', () => {
    expect(reasons([{ findings: [BUG], exit: { code: 1 } }], { ignore: ['Editor\\.merge'] })).toEqual([
      'ignored',
    ]);
  });
});

it('takes a logged exception and one that quotes it for one failure', () => {
  const first = uncaught('app.LoginException: no realm', 'app.A.login(A.java:1)');
  const second = uncaught(`app.NamingException: failed: ${first.message}`, 'app.A.login(A.java:5)');
  const { findings } = judge([{ output: printed(first).output + printed(second).output }]);
  expect(findings).toMatchObject([{ message: first.message }]);
});

describe('set apart', () => {
  const network = uncaught('java.net.UnknownHostException: example.org', 'app.Net.get(Net.java:1)');

  it.each([
    [
      uncaught('java.io.FileNotFoundException: /a (Read-only file system)', 'app.A.a(A.java:1)'),
      /grants.writable/,
    ],
    [
      uncaught('java.io.IOException: No temporary path to save /srv/a', 'app.A.a(A.java:1)'),
      /grants.writable/,
    ],
    [uncaught('java.lang.NullPointerException: javax.print.PrintService', 'app.A.a(A.java:1)'), /printer/],
    [network, /grants.network/],
    [uncaught('java.awt.print.PrinterException: No print service found.', 'app.A.a(A.java:1)'), /printer/],
    [
      uncaught('java.lang.Error', 'app.A.getText(A.java:1)', 'rummage.probe.Names.of(Names.java:1)'),
      /nothing to grant/,
    ],
  ])('is what the sandbox or the probe causes: %#', (finding, advice) => {
    const { findings, suppressed } = judge([{ findings: [finding], exit: { code: 1 } }]);
    expect(findings).toEqual([]);
    expect(suppressed).toEqual([
      { ...finding, suppression: expect.objectContaining({ explanation: expect.stringMatching(advice) }) },
    ]);
  });

  it.each([
    ['rummage.probe.RestartLoader.loadClass(RestartLoader.java:1)', 'app.A.export(A.java:1)'],
    [
      'app.Handler.uncaughtException(Handler.java:1)',
      'rummage.probe.Errors$Tap.uncaughtException(Errors.java:1)',
    ],
  ])('is not a call that the probe only passes on: %s', (...frames) => {
    const finding = uncaught('java.lang.ClassNotFoundException: pdf.Writer', ...frames);
    expect(reasons([{ findings: [finding] }])).toEqual(['counts']);
  });

  it.each(['Cannot save /tmp/a', '/opt/app/key (Permission denied)', 'Cannot parse /opt/app/theme.xml'])(
    'is not the fault "%s"',
    (text) => {
      const finding = uncaught(`java.io.IOException: ${text}`, 'app.A.a(A.java:1)');
      expect(judge([{ findings: [finding] }]).findings).toEqual([finding]);
    },
  );

  it('is a file that a refused download has left missing', () => {
    const missing = printed(uncaught('java.io.FileNotFoundException: /tmp/list.gz', 'app.A.a(A.java:1)'));
    expect(reasons([{ findings: [network] }, missing])).toEqual(['sandbox', 'sandbox']);
    expect(reasons([missing])).toEqual(['counts']);
  });

  it('is what GTK says of a cramped widget', () => {
    const output = "(a:9): Gtk-CRITICAL **: 1:2: gtk_box_gadget_distribute: assertion 'size >= 0' failed\n";
    expect(reasons([{ output }])).toEqual(['toolkit']);
  });

  const withCalls = (happening, ...names) => {
    const calls = names.map((name) => ({ name, binary: 'a', own: name === 'pick' }));
    return (finding) => completeFinding({ ...finding, stack: nativeStack('a', happening, calls) });
  };

  it("is a critical in a stock dialog, unless the program's code ran", () => {
    const output = "(a:9): Gtk-CRITICAL **: 1:2: gtk_sort: assertion 'GTK_IS_MODEL (model)' failed\n";
    const logged = (screen, ...names) =>
      reasons([{ screen }, { screen, output, addStack: withCalls('logged this', 'g_log', ...names) }]);
    expect(logged(dialog('', 'file'), 'gtk_sort', 'g_main_loop_run', 'pick')).toEqual(['toolkit']);
    expect(logged(dialog('', 'file'), 'gtk_sort', 'pick')).toEqual(['counts']);
    expect(logged(MAIN, 'gtk_sort')).toEqual(['counts']);
  });

  it('is a wait for the user to pick a window', () => {
    const frozen = (call) =>
      withCalls('does not answer', 'poll', call, 'pick')({ kind: 'hang', origin: 'frozen', message: '' });
    expect(reasons([{ findings: [frozen('XWindowEvent')] }])).toEqual(['toolkit']);
    expect(reasons([{ findings: [frozen('read')] }])).toEqual(['counts']);
  });

  it('is not what has been granted', () => {
    expect(judge([{ findings: [network] }], {}, { network: true }).findings).toEqual([network]);
  });

  it('is an end that Rummage brought about', () => {
    expect(judge([{ exit: { signal: 'SIGKILL', limit: 'more than 200 processes' } }])).toMatchObject({
      findings: [],
      suppressed: [{ message: expect.stringContaining('200 processes') }],
    });
  });

  const caught = (message) => printed(uncaught(message, 'app.A.read(A.java:1)'));
  const titled = (title) => ({ screen: { windows: [{ ...dialog('').windows[0], title }] } });
  const [choosing, told] = [{ screen: dialog('', 'file') }, titled('Error Encountered')];
  const chose = '/work/new.txt';
  const noFile = caught('java.io.FileNotFoundException: /work/new.txt.xml (No such file or directory)');
  const noHelp = caught('java.io.FileNotFoundException: help.html (No such file or directory)');
  const noNumber = caught('java.lang.NumberFormatException: For input string: "x"');
  const badLine = caught('java.lang.RuntimeException: bad line');
  const noHost = caught('java.net.URISyntaxException: no host');

  const address = { role: 'text-field', editable: true, value: 'http://', children: [] };
  const asking = { screen: { windows: [{ handle: 8, kind: 'dialog', title: 'Open', children: [address] }] } };

  it.each([
    ['the text that a dialog offered, in plain words', [asking, { ...badLine, ...told }]],
    ['a chosen file that is missing', [choosing, { chose }, noFile]],
    ['a chosen file of the wrong kind', [choosing, { chose, ...caught('java.io.EOFException') }]],
    [
      'a chosen file that cannot be parsed',
      [choosing, { chose, ...caught('org.xml.sax.SAXParseException; lineNumber: 1') }],
    ],
    ['a chosen file, in plain words', [choosing, { chose, ...badLine }]],
    ['a chosen file, once the error box closes', [choosing, { chose, ...told }, badLine]],
    ['typed text, when the user is told', [{ typed: 'x', ...noNumber, ...told }]],
    ['typed text, once the error box closes', [{ typed: 'a', ...titled('Connect') }, told, noHost]],
  ])('is the printed refusal of %s', (_what, pieces) => {
    expect(reasons(pieces)).toEqual(['refused-input']);
  });

  it.each([
    ['a file of the program’s own', [{ ...noHelp, ...told }]],
    ['such a file, after the test chose another', [choosing, { chose, ...noHelp, ...told }]],
    ['such a file, after the test typed a part of its name', [{ typed: 'h', ...noHelp, ...told }]],
    ['content, long after a file was chosen', [choosing, { chose }, caught('java.io.EOFException')]],
    ['text that the test did not type', [{ typed: '7', ...noNumber, ...told }]],
    ['text, when the test typed none', [told, noHost]],
    ['text, when the user is not told', [{ typed: 'x', ...noNumber }]],
    ['a fault of another type', [choosing, { chose, ...printed(BUG), ...told }]],
    ['a file, if the program then dies', [choosing, { chose, ...noFile, exit: { code: 1 } }]],
  ])('is not a trace about %s', (_what, pieces) => {
    expect(reasons(pieces)).toEqual(['counts']);
  });

  it('hides no later failure of the same method', () => {
    const thrown = uncaught('java.io.FileNotFoundException: /work/new.txt', 'app.A.read(A.java:1)');
    expect(reasons([{ chose, ...noFile }, { findings: [thrown] }])).toEqual(['refused-input', 'counts']);
  });

  it('is put down to the sandbox when a chosen file cannot be written', () => {
    const refused = uncaught('java.io.FileNotFoundException: a (Read-only file system)', 'app.A.a(A.java:1)');
    const { suppressed } = judge([{ screen: dialog('', 'file') }, printed(refused)]);
    expect(suppressed).toMatchObject([
      { suppression: { explanation: expect.stringMatching(/grants.writable/) } },
    ]);
  });
});
