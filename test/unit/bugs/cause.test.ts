import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cameDuringInput, causeOf, sameCause, signatureOf } from '../../../src-main/bugs/cause.ts';
import { matchBug } from '../../../src-main/bugs/identity.ts';
import { completeFinding } from '../../../src-main/stacks/stack.ts';
import { DISPATCH, javaTrace, uncaught } from '../../support/traces.ts';

const NPE = 'java.lang.NullPointerException';
const same = (a, b) => sameCause(causeOf(a), causeOf(b));

describe('an exception', () => {
  it('keeps its signature whatever its lines, message, numbering and route', async () => {
    const route = fc.constantFrom(
      'app.Menu$3.actionPerformed(Menu.java:1)',
      'app.Bar.lambda$build$7(Bar.java:2)',
      'java.base/jdk.internal.reflect.GeneratedMethodAccessor12.invoke(Unknown Source)',
    );
    await fc.assert(
      fc.property(fc.nat(), fc.nat(), fc.string(), fc.array(route), (line, number, message, routes) => {
        const finding = uncaught(
          `${NPE}: ${message}`,
          `app.Editor$${number}.save(Editor.java:${line})`,
          ...routes,
        );
        expect(signatureOf(finding)).toBe(`exception ${NPE} in app.Editor$.save`);
      }),
      { seed: 1 },
    );
  });

  it('is told from another by its type, its method and, in one build, its line', () => {
    const finding = uncaught(NPE, 'app.Editor.save(Editor.java:10)');
    expect(same(finding, uncaught('java.lang.Error', 'app.Editor.save(Editor.java:10)'))).toBe(false);
    expect(same(finding, uncaught(NPE, 'app.Editor.load(Editor.java:10)'))).toBe(false);
    expect(same(finding, uncaught(NPE, 'app.Editor.save(Editor.java:100)'))).toBe(false);
  });

  it('is told from another in a build without line numbers', () => {
    const inListener = (number) => uncaught(NPE, `app.Frame$${number}.actionPerformed(Unknown Source)`);
    expect(same(inListener(24), inListener(32))).toBe(false);
  });

  it('belongs to the caller of a library or of a guard', () => {
    const frames = ['java.base/java.util.Objects.hash(Objects.java:1)', 'app.Checks.require(Checks.java:2)'];
    expect(signatureOf(uncaught(NPE, ...frames, 'app.Editor.save(Editor.java:3)'))).toMatch(
      /app.Editor.save$/,
    );
  });

  it('is its root cause, however it was wrapped', () => {
    const bare = uncaught(NPE, 'app.Editor.save(Editor.java:10)');
    const wrapped = uncaught('java.lang.RuntimeException: again', 'app.Runner.call(Runner.java:4)');
    wrapped.stack += `\n${javaTrace(`Caused by: ${NPE}`, 'app.Editor.save(Editor.java:10)')}\n\t... 5 more`;
    const completed = completeFinding(wrapped);
    expect([same(bare, completed), completed.message, cameDuringInput(completed)]).toEqual([true, NPE, true]);
    expect(completeFinding(completed)).toEqual(completed);
  });

  it('is not blamed on the code that opened the dialog in which it happened', () => {
    const inDialog = (opener) => uncaught(NPE, 'javax.swing.JList.paint(JList.java:1)', ...DISPATCH, opener);
    expect(same(inDialog('app.A.open(A.java:1)'), inDialog('app.B.open(B.java:1)'))).toBe(true);
  });

  it("goes by the toolkit's class when none of the program's code is on the stack", () => {
    const inToolkit = (call) =>
      uncaught(NPE, 'java.util.Objects.hash(Objects.java:1)', `javax.swing.${call}(X.java:1)`);
    expect(same(inToolkit('Look.paint'), inToolkit('Look$Handler.focus'))).toBe(true);
    expect(same(inToolkit('Look.paint'), inToolkit('JTable.paint'))).toBe(false);
  });

  it('is one stack overflow wherever in the cycle the stack ran out', () => {
    const cycle = ['app.A.a(A.java:1)', 'app.B.b(B.java:2)', 'app.C.c(C.java:3)'];
    const overflow = (phase, ...top) =>
      uncaught(
        'java.lang.StackOverflowError',
        ...top,
        ...Array.from({ length: 90 }, (_, at) => cycle[(at + phase) % 3]),
      );
    expect(same(overflow(0), overflow(2, 'app.Log.write(Log.java:9)'))).toBe(true);
  });
});

describe('a hang', () => {
  const hang = (...samples) =>
    completeFinding({
      kind: 'hang',
      origin: 'frozen',
      message: 'No answer',
      stack: [
        ...samples.map((calls) =>
          javaTrace(
            '"AWT-EventQueue-0" RUNNABLE',
            ...calls.map((call) => `app.${call}(X.java:1)`),
            ...DISPATCH,
          ),
        ),
        javaTrace('"main" WAITING', 'app.Main.idle(Main.java:1)'),
      ].join('\n\n'),
    });
  const often = (calls) => hang(...Array(8).fill(calls));

  it('is the same wherever in its loop it was sampled, and by either route', () => {
    expect(
      same(
        hang(['A.left', 'A.loop', 'Menu$1.actionPerformed']),
        hang(['A.right', 'A.loop', 'Bar.lambda$new$0']),
      ),
    ).toBe(true);
    expect(same(often(['A.slow', 'A.loop']), often(['A.loop']))).toBe(true);
  });

  it('is told from another loop under the same dispatcher', () => {
    expect(same(often(['A.loop', 'Commands.run']), often(['B.loop', 'Commands.run']))).toBe(false);
  });
});

it('tells silent crashes with one signal apart by the step that they follow', () => {
  const crash = { kind: 'exit', origin: 'process', message: 'Killed by SIGSEGV', stack: '' };
  const after = (label) => causeOf(crash, [{ label }]);
  expect(sameCause(after('Save…'), after('Save'))).toBe(true);
  expect(sameCause(after('Save'), after('Save as'))).toBe(false);
});

describe('matchBug', () => {
  const at = (line, text) => uncaught(`${NPE}: ${text}`, `app.Editor.run(Editor.java:${line})`);
  const known = (finding, current) => ({ ...finding, ...causeOf(finding), build: current ? 'new' : 'old' });
  const match = (finding, bugs) => bugs.indexOf(matchBug(known(finding, true), bugs));

  it('follows two bugs of one method into a build where their lines have moved', () => {
    const bugs = [known(at(10, 'no layer'), false), known(at(20, 'no brush'), false)];
    expect([match(at(20, 'no layer'), bugs), match(at(30, 'no brush'), bugs)]).toEqual([0, 1]);
    expect(match(at(11, 'reworded'), bugs.slice(0, 1))).toBe(0);
  });

  it('finds a new bug beside one that this build has shown', () => {
    const bugs = [known(at(10, 'no layer'), true)];
    expect([match(at(10, 'no layer 2'), bugs), match(at(20, 'no layer'), bugs)]).toEqual([0, -1]);
  });
});
