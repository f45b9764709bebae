import { spawnSync } from 'node:child_process';
import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { buildApp } from '../../scripts/build-app.ts';
import { packageRoot } from '../../src-main/installation.ts';
import { ModelBuilder } from '../../src-main/model/model-builder.ts';
import { shrinkFirstFinding } from '../support/bare-contexts.ts';
import { javaFixture, workersFor } from '../support/java-fixture.ts';
import { rummage } from '../support/rummage.ts';
import { tempFolder } from '../support/temp-folder.ts';

const folder = mkdtempSync(join(tmpdir(), 'checks'));
afterAll(() => rmSync(folder, { recursive: true }));
const write = (name, text) => writeFileSync(join(folder, name), text);
const manual = readFileSync(join(packageRoot, 'docs/checks.md'), 'utf8');
const [checks, writtenTest] = [...manual.matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
const sound = ['java', '-jar', javaFixture('orders', 'Orders')];

describe('the manual’s checks', () => {
  let run;
  const failure = (name) => run.json.failures.find(({ property }) => property === name);
  beforeAll(async () => {
    write('checks.ts', checks);
    write(
      'rummage.yaml',
      JSON.stringify({ target: { command: [...sound, 'count', 'find'] }, checks: 'checks.ts' }),
    );
    run = await rummage(folder, 'test', 'rummage.yaml', '--json', '--workers', '1', '--budget', '30s');
  });

  it('find wrong results', () => {
    expect(run.status).toBe(1);
    expect(failure('countIsRight')).toMatchObject({
      kind: 'property',
      expected: expect.stringMatching(/^"\d+ orders"$/),
    });
    const { expected, actual } = failure('searchSelects');
    expect(actual).toBe(`${expected.slice(0, 3)}"`);
    expect(run.json.properties).toContainEqual({
      name: 'undo',
      tried: 0,
      obstacle: 'The program has no Undo.',
    });
  });

  it('come with advice', () => {
    expect(run.json.advice).toEqual([
      { kind: 'cut-off', widget: 'Label text', text: 'Orders ship on the next working day' },
    ]);
  });

  it('are run by a replay only if their design is named', async () => {
    const { replay } = failure('searchSelects');
    const refused = await rummage(folder, 'replay', replay);
    expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('--design')]);
    expect((await rummage(folder, 'replay', replay, '--design', 'rummage.yaml')).status).toBe(1);
  });

  it('give a bug that is exported as a test, which passes once it is mended', async () => {
    await rummage(folder, 'bugs', String(failure('searchSelects').id), '--export', 'kept/search.test.ts');
    expect(readFileSync(join(folder, 'kept/search.test.ts'), 'utf8')).toContain(
      'keeps the property searchSelects',
    );
    const failed = await rummage(folder, 'replay', 'kept/search.test.ts');
    expect([failed.status, failed.stdout]).toEqual([
      1,
      expect.stringContaining(failure('searchSelects').message),
    ]);
    expect((await rummage(folder, 'replay', 'kept/search.test.ts', '--', ...sound)).status).toBe(0);
  });
});

it('shrinks the steps and random values of a check, with nothing installed beside it', async () => {
  const path = join(tempFolder(), 'checks.ts');
  writeFileSync(path, checks);
  const workers = workersFor([...sound, 'find'], { checks: { path, digest: '' } });
  const check = {
    property: 'searchSelects',
    choices: [3, 0, 1, 0, 2],
    ways: { 'Find/Text/type': [{ event: 'Search' }] },
  };
  const steps = [{ event: 'Add' }, { event: 'searchSelects/check', check }];
  try {
    const shrunk = await shrinkFirstFinding(workers, new ModelBuilder(), steps, await workers.run({ steps }));
    expect(shrunk).toMatchObject({
      steps: [{ event: 'searchSelects/check' }],
      finding: { violation: { expected: '"aaa"', actual: '"aa"' } },
    });
  } finally {
    await workers.close();
  }
});

describe('the manual’s test, with the package installed outside the checkout', () => {
  const installed = join(folder, 'node_modules/rummage');
  const tool = (path) => join(packageRoot, 'node_modules', path);
  beforeAll(() => {
    buildApp(join(installed, 'dist/app'));
    for (const path of globSync(['package.json', 'samples', 'dist/*.{jar,so}'], { cwd: packageRoot }))
      cpSync(join(packageRoot, path), join(installed, path), { recursive: true });
    symlinkSync(tool(''), join(installed, 'node_modules'));
    write('package.json', '{ "type": "module" }');
    write('rummage.yaml', JSON.stringify({ target: { command: sound }, checks: 'checks.ts' }));
    write('checks.ts', checks);
    write('add.test.ts', writtenTest);
  });

  const strict = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext'];
  it.each([
    ['node:test', ['--test', '--test-reporter=tap', 'add.test.ts'], '# pass 1'],
    ['Vitest', [tool('vitest/vitest.mjs'), 'run', 'add.test.ts'], '1 passed'],
    ['the type checker', [tool('typescript/bin/tsc'), ...strict, 'add.test.ts', 'checks.ts'], ''],
  ])('passes under %s', (_, words, printed) => {
    const env = Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !name.startsWith('VITEST')),
    );
    const { status, stdout } = spawnSync(process.execPath, words, { cwd: folder, env, encoding: 'utf8' });
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining(printed) });
  });
});
