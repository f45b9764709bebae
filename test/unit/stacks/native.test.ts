import { expect, it } from 'vitest';
import { causeOf, culpritOf } from '../../../src-main/bugs/cause.ts';
import { nativeStack } from '../../../src-main/stacks/native.ts';
import { completeFinding } from '../../../src-main/stacks/stack.ts';

const own = (name, source?) => ({ name, source, binary: 'editor+0x10', own: true });
const library = (name, file) => ({ name, binary: `${file}+0x10`, own: false });

function crashIn(...calls) {
  const stack = nativeStack('editor', 'received SIGSEGV', calls);
  return completeFinding({ kind: 'exit', origin: 'process', message: 'Killed by SIGSEGV', stack });
}

it.each([
  ['save.part.0.cold', 'save'],
  ['Editor::save(QString const&, void (*)(int)) const [clone .isra.0]', 'Editor::save'],
  ['Table<int>::operator[](unsigned long)', 'Table<int>::operator[]'],
  ['(anonymous namespace)::Undo::operator()()', '(anonymous namespace)::Undo::operator()'],
  ['Editor::open()::{lambda(int)#2}::operator()(int) const', 'Editor::open()::{lambda(int)}::operator()'],
])('knows %s in every build as %s', (symbol, name) => {
  expect(crashIn(own(symbol, '/my src/editor.cpp:7')).frames).toMatchObject([
    { stableName: name, place: 'editor.cpp:7', own: true },
  ]);
});

it('does not blame the code that runs the event loop, and keeps two crashes in a stripped toolkit apart', () => {
  const loop = [library('g_main_context_dispatch', 'libglib-2.0.so.0'), own('main')];
  const [one, other] = ['libgtk@0x10', 'libgtk@0x80'].map((name) =>
    causeOf(crashIn(library(name, 'libgtk-3.so.0'), ...loop)),
  );
  expect(one.signature).toBe('exit SIGSEGV in libgtk');
  expect(one.site).not.toBe(other.site);
});

it("blames a critical on its caller, and not on the program's log handler", () => {
  const calls = [own('log_to_file'), library('g_logv', 'libglib-2.0.so.0'), own('save')];
  const stack = nativeStack('editor', 'logged this', calls);
  const finding = completeFinding({
    kind: 'exception',
    origin: 'critical',
    message: 'CRITICAL **: no',
    stack,
  });
  expect(culpritOf(finding).name).toBe('save');
});
