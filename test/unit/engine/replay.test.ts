import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { expectationOf, readReplayFile, writeReplayFile } from '../../../src-main/files/replay-file.ts';
import { replay } from '../../../src-main/engine/replay.ts';
import { DEFAULT_ORACLES } from '../../../src-main/model/finding.ts';
import { NO_GRANTS, programFrom } from '../../../src-main/model/program.ts';
import { lettersOf, scriptedExecutor, stepsFrom } from './scripted-executor.ts';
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
    expected: expectationOf(BUG),
  };
  const file = join(folder, 'out', 'bug.replay.json');
  writeReplayFile(file, content);
  return { folder, file, content, text: readFileSync(file, 'utf8') };
}

describe('a replay file', () => {
  it('reads back as it was written, also with a BOM and CRLF', () => {
    const { file, content, text } = written();
    writeFileSync(file, `\uFEFF${text.replaceAll('\n', '\r\n')}`);
    expect(readReplayFile(file)).toEqual({ ...content, withheld: [] });
  });

  it('follows its project to another folder, and finds it when moved alone', () => {
    const { folder, file } = written();
    const copy = `${folder} copy`;
    cpSync(folder, copy, { recursive: true });
    expect(readReplayFile(join(copy, 'out/bug.replay.json')).program).toMatchObject({
      folder: copy,
      command: ['java', '-jar', join(copy, 'lib/app.jar')],
    });
    cpSync(file, join(root, 'alone.json'));
    expect(readReplayFile(join(root, 'alone.json')).program.folder).toBe(folder);
  });

  it('loosens the sandbox only when trusted', () => {
    const asked = {
      grants: { ...NO_GRANTS, writable: ['/srv'], unconfined: true },
      environment: { LD_PRELOAD: 'x.so', THEME: 'dark' },
    };
    const { file } = written(asked);
    const { program, withheld } = readReplayFile(file);
    expect([program.grants, program.environment]).toEqual([NO_GRANTS, { THEME: 'dark' }]);
    expect(withheld).toEqual(['writing to /srv', 'no sandbox', 'setting LD_PRELOAD']);
    expect(readReplayFile(file, { trust: true }).program).toMatchObject(asked);
  });

  it.each([
    ['cut short', (text) => text.slice(0, 200), /damaged or is not/],
    ['empty', () => '', /damaged or is not/],
    ['something else', () => '{"name": 1}', /is not a replay file/],
    ['deeply nested', () => '['.repeat(200_000) + ']'.repeat(200_000), /not a replay file/],
    ['newer', (text) => text.replace('"version": 1', '"version": 2'), /newer Rummage/],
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

describe('replay', () => {
  const executor = scriptedExecutor((done) => {
    const last = lettersOf(done).at(-1);
    if (last === 'd')
      return { infeasible: { reason: 'covered', detail: 'The dialog "Tips" was in the way.' } };
    return { finding: { b: BUG, o: uncaught('java.lang.Error: other', 'app.B.b(B.java:1)') }[last] };
  });

  it.each([
    ['ab', BUG, true, 'Reproduced: java.lang.Error: "no"'],
    ['aa', BUG, false, 'Not reproduced: every step was done and nothing failed.'],
    ['ob', BUG, false, 'Not reproduced, but it failed in another way: java.lang.Error: other'],
    ['adb', BUG, false, 'Step 2 of 3 (d) could not be done. The dialog "Tips" was in the way.'],
    ['aa', undefined, false, 'Passed: every step was done and nothing failed.'],
    ['ao', undefined, true, 'Failed: java.lang.Error: other'],
  ])('explains %s (%#)', async (letters, finding, reproduced, summary) => {
    const script = { steps: stepsFrom(letters), expected: finding && expectationOf(finding) };
    expect(await replay(script, executor)).toMatchObject({ reproduced, summary });
  });
});
