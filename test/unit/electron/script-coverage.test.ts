import { Session } from 'node:inspector/promises';
import { Script } from 'node:vm';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { CodeCoverage } from '../../../src-main/coverage/code-coverage.ts';
import { ScriptAnalyzer } from '../../../src-main/targets/electron/scripts/script-analyzer.ts';
import { outline } from '../../../src-main/targets/electron/scripts/outline.ts';
import { ScriptProbes } from '../../../src-main/targets/electron/scripts/script-probes.ts';

/** Each line that calls `ran` says so when it runs, which is what coverage must agree with. */
const LINES = [
  '(ran) => function sort(number) {',
  '  function negative() {',
  '    ran();',
  '  }',
  '  if (number < 0) {',
  '    negative();',
  '    return ran();',
  '  }',
  '  for (let left = number; left > 2; left--) {',
  '    ran();',
  '  }',
  '  switch (number) {',
  '    case 1:',
  '      return ran();',
  '  }',
  '  ran();',
  '}',
];
const SOURCE = LINES.map((line, index) => line.replace('ran()', `ran(${index + 1})`)).join('\n');

const session = new Session();
session.connect();
await session.post('Profiler.enable');
await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
afterAll(() => session.disconnect());

test('the lines that V8 counts, taken step by step, are the lines that ran', async () => {
  const locate = ({ position, name }) => ({ file: 'sort.js', line: position.line, name: name?.text });
  const probes = new ScriptProbes(outline(SOURCE, false), locate);
  let scripts = 0;
  const property = fc.asyncProperty(
    fc.array(fc.integer({ min: -1, max: 4 }), { minLength: 1, maxLength: 4 }),
    async (numbers) => {
      const filename = `sort-${++scripts}.js`;
      const ran = new Set();
      const sort = new Script(SOURCE, { filename }).runInThisContext()((line) => ran.add(line));
      const coverage = new CodeCoverage(new ScriptAnalyzer());
      for (const number of numbers) {
        sort(number);
        const { result } = await session.post('Profiler.takePreciseCoverage');
        coverage.add(probes.hitsIn(result.find(({ url }) => url === filename).functions));
      }
      const [{ lines, methods }] = await coverage.files();
      const covered = lines.filter(({ line, covered }) => covered && LINES[line - 1].includes('ran()'));
      expect(new Set(covered.map(({ line }) => line))).toEqual(ran);
      expect(methods.find(({ name }) => name.startsWith('negative')).covered).toBe(numbers.includes(-1));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test('a script that cannot be parsed has no probes', () => {
  expect(outline('function (', false)).toEqual([]);
});
