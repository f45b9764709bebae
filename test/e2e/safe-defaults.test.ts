import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { unpack } from '../../db/packing.ts';
import { NO_GRANTS } from '../../src-main/model/program.ts';
import { javaFixture, workersFor } from '../support/java-fixture.ts';
import { rummage } from '../support/rummage.ts';
import { tempFolder } from '../support/temp-folder.ts';

const VAULT = javaFixture('vault', 'Vault');

afterEach(() => vi.unstubAllEnvs());

describe('an excluded button that deletes a file', () => {
  function project() {
    const folder = tempFolder();
    const ledger = join(folder, 'data', 'ledger.txt');
    mkdirSync(join(folder, 'data'));
    writeFileSync(ledger, 'mine');
    return { folder, ledger };
  }

  test.each([
    ['saved as Latin-1', 'Löschen', 'latin1', /not UTF-8 text: line 2/],
    ['mistyped', 'Loschen', 'utf8', /"Loschen" matches no event.*"Löschen"/],
  ])('stops the run before the click when it is %s', async (_how, name, encoding, cause) => {
    const { folder, ledger } = project();
    const target = JSON.stringify({ command: ['java', '-jar', VAULT], grants: { writable: ['data'] } });
    writeFileSync(join(folder, 'design.yaml'), `target: ${target}\nexclude: [${name}, Frage]\n`, encoding);
    const { status, stderr } = await rummage(
      folder,
      'test',
      'design.yaml',
      '--workers',
      '1',
      '--budget',
      '30s',
    );
    expect(stderr).toMatch(cause);
    expect([status, existsSync(ledger)]).toEqual([2, true]);
  });

  test('is no step, no way in and no way out', async () => {
    const { folder, ledger } = project();
    const workers = workersFor(['java', '-jar', VAULT], {
      program: { folder, grants: { ...NO_GRANTS, writable: [join(folder, 'data')] } },
      exclude: ['löschen', 'Verwerfen'],
    });
    onTestFinished(() => workers.close());
    const steps = [
      { event: 'Löschen' },
      { event: 'Later', reach: [{ event: 'Löschen' }] },
      { event: 'Frage' },
    ];
    const { outcomes } = await workers.run({ steps: [...steps, { event: 'Frage' }] });
    expect(outcomes.map((outcome) => outcome.reason ?? outcome)).toEqual([
      'excluded',
      'excluded',
      'done',
      'excluded',
    ]);
    expect(existsSync(ledger)).toBe(true);
  });
});

describe('a program behind a login', () => {
  const [PASSWORD, TOKEN] = ['xyzzy', 'tk-5f1c9e77b2'];
  const hash = [...PASSWORD].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);
  const DESIGN = `target:
  command: ${JSON.stringify(['java', '-jar', VAULT, String(hash)])}
  environment: { SERVICE: ${TOKEN}, LANG: C.UTF-8, VERBOSE: 1 }
set-up:
  - Kunde/type: alice
  - Kennwort/type: ${PASSWORD}
  - Login
`;

  /** Every value in the store, with the compressed ones unpacked. */
  function storeText(file) {
    const database = new Database(file, { readonly: true });
    const tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
    const rows = tables.flatMap((name) => database.prepare(`SELECT * FROM ${name}`).all());
    database.close();
    return JSON.stringify(rows.map((row) => (Buffer.isBuffer(row.content) ? unpack(row) : row)));
  }

  function folderText(folder) {
    const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((each) =>
      each.isFile(),
    );
    return files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')).join('\n');
  }

  test('gives a bug that can be followed and replayed, and no secret', async () => {
    const folder = tempFolder();
    writeFileSync(join(folder, 'design.yaml'), DESIGN);
    const run = await rummage(folder, 'test', 'design.yaml', '--json', '--workers', '1', '--budget', '15s');
    expect(run.json.failures).toMatchObject([
      { message: 'java.lang.IllegalStateException: ${SERVICE} refused alice after 1 try' },
    ]);
    const [{ replay }] = run.json.failures;
    const reports = folderText(join(folder, 'rummage-out'));
    expect(reports).toContain('Signed in as alice with ${RUMMAGE_KENNWORT} in C.UTF-8');
    expect(reports).toContain(
      'Type "alice" into Kunde. Type the secret RUMMAGE_KENNWORT into Kennwort. Click Login',
    );

    const withDesign = await rummage(folder, 'replay', replay);
    renameSync(join(folder, 'design.yaml'), join(folder, 'elsewhere.yaml'));
    const lacking = await rummage(folder, 'replay', replay);
    vi.stubEnv('SERVICE', TOKEN);
    vi.stubEnv('RUMMAGE_KENNWORT', PASSWORD);
    const withEnvironment = await rummage(folder, 'replay', replay);
    expect([run, withDesign, lacking, withEnvironment].map(({ status }) => status)).toEqual([1, 1, 2, 1]);
    expect(lacking.stderr).toContain('Set SERVICE in your environment');

    const everything = [
      reports,
      storeText(join(folder, 'store.db')),
      JSON.stringify([run, withDesign, withEnvironment]),
    ];
    expect(everything.map((text) => text.includes(PASSWORD) || text.includes(TOKEN))).toEqual([
      false,
      false,
      false,
    ]);
  });
});
