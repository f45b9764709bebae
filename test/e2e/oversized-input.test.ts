import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { rummage } from '../support/rummage.ts';
import { tempFolder } from '../support/temp-folder.ts';

const MEGA = 2 ** 20;
const REPLAY = '{"format": "rummage-replay", "version": 1, "steps": [';
const GUI = '<GUIStructure>';

const WORDS = {
  design: ['plan', 'design.yaml'],
  replay: ['replay', 'bug.replay.json'],
  GUITAR: ['import', 'app.GUI', 'app.EFG'],
};

const aliasBomb = () =>
  Array.from({ length: 30 }, (_, n) => `a${n}: &a${n} [${(n ? `*a${n - 1},` : 'x,').repeat(9)}]`).join('\n');

// A command that passes the cap is aborted, and has no exit status.
beforeAll(() => void vi.stubEnv('NODE_OPTIONS', '--max-old-space-size=256'));
afterAll(() => void vi.unstubAllEnvs());

it.for([
  ['design', 'too large', () => 'a: b\n'.repeat(MEGA), /limit is 2 MB/],
  ['design', 'too deep', () => '['.repeat(400_000), /nested over 20 deep/],
  ['design', 'all syntax errors', () => ']'.repeat(490_000), /over 100000 values and punctuation/],
  ['design', 'aliases of aliases', aliasBomb, /aliases expanded/],
  [
    'design',
    'aliases of a long text',
    () => `[&a ${'x'.repeat(300_000)}${',*a'.repeat(9000)}]`,
    /aliases exp/,
  ],
  ['replay', 'too large', () => ' '.repeat(65 * MEGA), /64 MB/],
  ['replay', 'too deep', () => '['.repeat(20 * MEGA), /over 200,000 values/],
  ['replay', 'too wide', () => `${REPLAY}${'{},'.repeat(10 * MEGA)}{}]}`, /over 200,000 values/],
  ['GUITAR', 'too large', () => ' '.repeat(48 * MEGA), /limit is 47 MB/],
  ['GUITAR', 'too deep', () => GUI + '<a>'.repeat(MEGA), /over 200 levels/],
  ['GUITAR', 'too wide', () => GUI + '<a><b/></a>'.repeat(MEGA), /over 500,000 parts/],
  ['GUITAR', 'entity declarations', () => '<!DOCTYPE a [<!ENTITY a "&a;&a;">]><a>&a;</a>', /document type/],
  ['GUITAR', 'one endless text', () => GUI + '&lt;'.repeat(10 * MEGA), /between two elements/],
  [
    'GUITAR',
    'texts of many pieces',
    () => GUI + `<a>${'\r'.repeat(1000)}</a>`.repeat(12_000),
    /unclosed tag/,
  ],
])('refuses a %s file that is %s, within a cap on memory', async ([kind, , content, cause]) => {
  const folder = tempFolder();
  writeFileSync(join(folder, WORDS[kind][1]), content());
  writeFileSync(join(folder, 'app.EFG'), '<EFG/>');
  const { status, json } = await rummage(folder, '--json', ...WORDS[kind]);
  expect(status).toBe(2);
  expect(json.error.message).toMatch(cause);
});
