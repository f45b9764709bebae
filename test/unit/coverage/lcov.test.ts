import { expect, test } from 'vitest';
import { toLcov } from '../../../src-main/coverage/lcov.ts';
import {
  ScriptAnalyzer,
  type ScriptProbe,
} from '../../../src-main/targets/electron/scripts/script-analyzer.ts';

/** The tracefile's lines for scripts of one file, each of which has run to its end. */
async function linesFor(file: string, ...scripts: ScriptProbe[][]) {
  const hits = scripts.map((probes) => ({
    id: JSON.stringify({ file, probes }),
    name: file,
    count: probes.length,
    bits: btoa('\xff'),
  }));
  return toLcov(await new ScriptAnalyzer().analyze(hits)).split('\n');
}

test("functions in a page's inline scripts each have a name of their own", async () => {
  const lines = await linesFor('index.html', [[3, '']], [[9, '']]);
  expect(lines.filter((line) => line.startsWith('FN:'))).toEqual([
    'FN:3,(anonymous)#1',
    'FN:9,(anonymous)#2',
  ]);
});

test("a line break in the program's names starts no record", async () => {
  const lines = await linesFor('a.js\nDA:7,1', [[1, 'f\nDA:8,1']]);
  expect(lines.filter((line) => line.startsWith('DA:'))).toEqual(['DA:1,1']);
  expect(lines.slice(-2)).toEqual(['end_of_record', '']);
});
