import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { expectationOf, readReplayFile, writeReplayFile } from '../../../src-main/files/replay-file.ts';
import { DEFAULT_ORACLES } from '../../../src-main/model/finding.ts';
import { NO_GRANTS, programFrom } from '../../../src-main/model/program.ts';
import { uncaught } from '../../support/traces.ts';

const BUG = uncaught('java.lang.Error: "no"', 'app.A.a(A.java:1)');
const root = mkdtempSync(join(tmpdir(), 'replay é '));
afterAll(() => rmSync(root, { recursive: true }));

function written(changes = {}) {
  const folder = mkdtempSync(join(root, 'project'));
  mkdirSync(join(folder, 'lib'));
  writeFileSync(join(folder, 'lib/app.jar'), '');
  const content = {
    program: { ...programFrom(['java', '-jar', join(folder, 'lib/app.jar')], folder), ...changes },
    setUp: [{ event: 'Welcome/close' }],
    oracles: DEFAULT_ORACLES,
    steps: [{ event: 'Find/Text/type', value: '日本語\n', reach: [{ event: 'Edit/Find' }] }],
    exclude: ['Help/*'],
    expected: expectationOf({ ...BUG, delayMs: 1500 }),
  };
  const file = join(folder, 'out', 'bug.replay.json');
  writeReplayFile(file, content);
  return { folder, file, content, text: readFileSync(file, 'utf8') };
}

describe('a replay file', () => {
  it('reads back as it was written, also with a BOM and CRLF', () => {
    const { file, content, text } = written();
    writeFileSync(file, `\uFEFF${text.replaceAll('\n', '\r\n')}`);
    expect(readReplayFile(file)).toMatchObject({ ...content, withheld: [] });
    expect(content.expected.delayMs).toBe(1500);
  });

  it('follows its project to another folder, also from another depth', () => {
    const { folder, file } = written();
    const copy = `${folder} copy`;
    cpSync(folder, copy, { recursive: true });
    expect(readReplayFile(join(copy, 'out/bug.replay.json')).program).toMatchObject({
      folder: copy,
      command: ['java', '-jar', join(copy, 'lib/app.jar')],
    });
    cpSync(file, join(copy, 'test/gui/bug.replay.json'));
    expect(readReplayFile(join(copy, 'test/gui/bug.replay.json')).program.folder).toBe(copy);
  });

  it('holds no absolute path, and uses the checkout that it lies in even if that is not built', () => {
    const { folder, content } = written();
    const clone = mkdtempSync(join(root, 'clone'));
    for (const checkout of [folder, clone]) mkdirSync(join(checkout, '.git'));
    const programIn = (checkout) => ({
      folder: checkout,
      command: [join(homedir(), 'jdk/java'), `-Dlib=${checkout}/lib:/usr/lib`, '-jar', 'lib/app.jar'],
      grants: { ...NO_GRANTS, writable: [join(checkout, 'data')] },
    });
    const recorded = join(root, 'out', 'bug.replay.json');
    writeReplayFile(recorded, { ...content, program: { ...content.program, ...programIn(folder) } });
    expect([root, `${homedir()}/`].filter((path) => readFileSync(recorded, 'utf8').includes(path))).toEqual(
      [],
    );
    cpSync(recorded, join(clone, 'regressions/bug.replay.json'));
    const { program } = readReplayFile(join(clone, 'regressions/bug.replay.json'), { trust: true });
    expect(program).toMatchObject(programIn(clone));
  });

  it('of version 1 keeps its literal values, and prefers the project around it to where it was recorded', () => {
    const { content } = written({ environment: { TOKEN: 'literal' } });
    const { steps, oracles } = content;
    const setUp = [{ event: 'Code/type', value: 'abc', reach: [] }];
    const program = { ...content.program, folderFromFile: '../..', needs: ['lib/app.jar'] };
    const text = JSON.stringify({ format: 'rummage-replay', version: 1, steps, setUp, oracles, program });
    const readAt = (file) => {
      writeFileSync(file, text);
      return readReplayFile(file);
    };
    expect(readAt(join(root, 'alone.json'))).toMatchObject({ program: content.program, setUp });
    const clone = written().folder;
    expect(readAt(join(clone, 'out', 'old.json')).program.command[2]).toBe(join(clone, 'lib/app.jar'));
  });

  it('loosens the sandbox only when trusted', () => {
    const asked = {
      grants: { ...NO_GRANTS, writable: ['/srv'], unconfined: true },
      environment: { LD_PRELOAD: 'x.so', GTK_THEME: 'dark' },
    };
    const { file } = written(asked);
    const { program, withheld } = readReplayFile(file);
    expect([program.grants, program.environment, program.variables]).toEqual([
      NO_GRANTS,
      { GTK_THEME: 'dark' },
      {},
    ]);
    expect(withheld).toEqual(['writing to /srv', 'no sandbox', 'setting LD_PRELOAD']);
    expect(readReplayFile(file, { trust: true }).program).toMatchObject({
      grants: asked.grants,
      variables: { LD_PRELOAD: 'LD_PRELOAD' },
    });
  });

  it.each([
    ['cut short', (text) => text.slice(0, 200), /damaged or is not/],
    ['empty', () => '', /damaged or is not/],
    ['something else', () => '{"name": 1}', /is not a replay file/],
    ['deeply nested', () => '['.repeat(200_000) + ']'.repeat(200_000), /not a replay file/],
    ['newer', (text) => text.replace('"version": 2', '"version": 3'), /newer Rummage/],
    ['misspelt', (text) => text.replace('"expected"', '"expect"'), /unknown key "expect"/],
    ['misspelt in a step', (text) => text.replace('"value"', '"valeu"'), /unknown key "steps.0.valeu"/],
    ['in UTF-16', (text) => Buffer.from(text, 'utf16le'), /not UTF-8/],
    ['wrong in a step', (text) => text.replace('"Edit/Find"', '7'), /damaged at steps.0.reach.0.event/],
    [
      'wrong in a pattern',
      (text) => text.replace('"ignore": []', '"ignore": ["("]'),
      /not a regular expression/,
    ],
    [
      'out of bounds',
      (text) => text.replace('"fixtures": []', '"fixtures": [{"path": "~/../x", "base64": ""}]'),
      /leads out/,
    ],
  ])('is refused when %s', (_how, spoil, message) => {
    const { file, text } = written();
    writeFileSync(file, spoil(text));
    expect(() => readReplayFile(file)).toThrow(
      expect.objectContaining({ name: 'UserError', message: expect.stringMatching(message) }),
    );
  });

  it('is refused when too large or missing', () => {
    const { file } = written();
    truncateSync(file, 2 ** 27);
    expect(() => readReplayFile(file)).toThrow(/larger than/);
    expect(() => readReplayFile(`${file}x`)).toThrow(/no replay file/);
  });
});
