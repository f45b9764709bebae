import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { packageRoot } from '../../src-main/installation.ts';
import { rummage } from '../support/rummage.ts';
import { tempFolder } from '../support/temp-folder.ts';

const DESIGN = `
partitions:
  clipboard: { events: [Cut, Copy, Paste], strength: 2, length: 4 }
constraints:
  - { event: Paste, requires: [Cut, Copy] }
`;

describe('with no program', () => {
  it('prints an array larger than a pipe as one whole document', async () => {
    const { status, stdout, json } = await rummage(
      tempFolder(),
      ...'array --strength 3 --length 10 --symbols 17 --json'.split(' '),
    );
    expect([status, json.rows.length]).toEqual([0, 17 ** 3]);
    expect(stdout.length).toBeGreaterThan(65_536);
  });

  it('plans and exports a design, and makes no store', async () => {
    const folder = tempFolder();
    writeFileSync(join(folder, 'design.yaml'), DESIGN);
    const [{ name, rows, tuples }] = (await rummage(folder, 'plan', 'design.yaml', '--json')).json.partitions;
    expect({ name, tuples }).toEqual({ name: 'clipboard', tuples: { total: 54, feasible: 45, covered: 45 } });
    expect(rows.map((row) => row[0])).not.toContain('Paste');

    const { json } = await rummage(folder, 'export', 'csv', 'design.yaml', '--json');
    expect(readFileSync(json.files[0], 'utf8').match(/clipboard/g)).toHaveLength(rows.length);
    expect(existsSync(join(folder, 'store.db'))).toBe(false);
  });

  it('mines source', async () => {
    const { json } = await rummage(tempFolder(), 'mine', join(packageRoot, 'samples/doodle/src'), '--json');
    expect(Object.keys(json.counts)).toEqual(['widgets', 'handlers', 'shared', 'contextSensitive', 'dead']);
    expect(json.handlers).toContainEqual(
      expect.objectContaining({ events: expect.arrayContaining(['Paste']), line: expect.any(Number) }),
    );
  });
});

describe('exits 2 with a cause and a remedy for', () => {
  it.for([
    ['no program', ['test'], /No program was named/],
    ['an unknown option', ['test', 'java', '-jar', 'a.jar'], /unknown option '-jar'/],
    ['a bad budget', ['test', '--budget', 'soon', '--', 'true'], /such as 90s/],
    ['an unknown strategy', ['test', '--strategy', 'luck', '--', 'true'], /adaptive/],
    ['an invalid design', ['test', 'design.yaml'], /design\.yaml:3:\d+: error: .*strength/],
    [
      'a folder for reports that is a file',
      ['test', '--out', 'design.yaml', '--', 'true'],
      /Cannot write to/,
    ],
    ['a missing command', ['test', '--workers', '1', '--', 'no-such-program'], /not found/],
    ['a store with no run', ['report'], /no runs/],
  ])('%s', async ([, [name, ...words], cause]) => {
    const folder = tempFolder();
    writeFileSync(join(folder, 'design.yaml'), DESIGN.replace('strength', 'strenght'));
    const { status, stderr, json } = await rummage(folder, name, '--json', ...words);
    expect(status).toBe(2);
    expect(json.error.message).toMatch(cause);
    expect(stderr).toContain(json.error.remedy);
  });

  it('a program that exits at once, whose output cannot steer the terminal', async () => {
    const folder = tempFolder();
    const script = String.raw`printf 'no licence \033[2J\302\233\n'; exit 3`;
    const { status, stdout, stderr, json } = await rummage(
      folder,
      'test',
      '--json',
      '--workers',
      '1',
      '--',
      'sh',
      '-c',
      script,
    );
    expect(status).toBe(2);
    expect(stderr).toMatch(/status 3.*no licence/s);
    expect(json.error.output).toContain('\u001b[2J\u009b');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });

  it('a program that shows no window', async () => {
    const folder = tempFolder();
    writeFileSync(
      join(folder, 'design.yaml'),
      'target: { command: [sh, -c, echo waiting; sleep 600], start-timeout: 2s }',
    );
    const { status, stderr } = await rummage(folder, 'test', '--workers', '1', 'design.yaml');
    expect(status).toBe(2);
    expect(stderr).toMatch(/showed no .*window.*waiting/s);
  });
});
