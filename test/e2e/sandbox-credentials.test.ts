import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openSandbox } from '../../src-main/desktop/open-sandbox.ts';
import { NO_GRANTS, programFrom } from '../../src-main/model/program.ts';
import { tempFolder } from '../support/temp-folder.ts';

const PRIVATE = [
  ...['.ssh/id_ed25519', '.aws/credentials', '.gnupg/key', '.netrc', '.env', '.some-new-tool/token'],
  ...['.config/chromium/Default/Cookies', '.local/share/keyrings/login', '.local/share/rummage/store.db'],
  ...['.m2/settings.xml', '.cargo/credentials.toml', 'Documents/taxes.txt', 'src/other/notes.txt'],
  ...['src/shop/.env', 'src/shop/app/.env', 'src/shop/app/deploy/.env.production', 'src/shop/.git/config'],
  ...['src/shop/app/store.db', 'src/shop/app/store.db-wal'],
];
const NEEDED = [
  ...['src/shop/app/main.py', 'src/shop/lib/helper.py', 'src/shop/app/.env.example'],
  ...['.m2/repository/a.jar', '.sdkman/java/release', '.cargo/bin/tool', '.local/lib/python3/a.py'],
  ...['venv.env/lib/a.py', 'pythons/3.13/lib/os.py'],
];

afterEach(() => vi.unstubAllEnvs());

/** A real home is not under /tmp, which the sandbox hides for other reasons. */
function folderOutsideTemp() {
  const folder = mkdtempSync('/var/tmp/rummage tést-');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

describe.each([folderOutsideTemp, tempFolder])('with decoys in a home (%#)', (makeFolder) => {
  /** Each file holds its own name. Gives the names that the program could read. */
  async function readable({ folder = 'src/shop/app', grants = () => ({}) } = {}) {
    const home = makeFolder();
    for (const name of [...PRIVATE, ...NEEDED]) {
      mkdirSync(dirname(join(home, name)), { recursive: true });
      writeFileSync(join(home, name), `${name}\n`);
    }
    symlinkSync(join(home, 'pythons/3.13/lib/os.py'), join(home, 'venv.env/python'));
    symlinkSync('src/shop', join(home, 'shortcut'));
    vi.stubEnv('HOME', home);
    const script =
      'cat .env "$SHORTCUT/.env"; cd "$(printf %s "$0" | base64 -d)" && cat $(printf %s "$1" | base64 -d)';
    const encoded = [home, [...PRIVATE, ...NEEDED].join(' ')].map((text) =>
      Buffer.from(text).toString('base64'),
    );
    const program = {
      ...programFrom(['sh', '-c', `exec 2>/dev/null; ${script}`, ...encoded], join(home, folder)),
      environment: {
        PATH: `${home}/.cargo/bin:/usr/bin:/bin`,
        SHORTCUT: join(home, 'shortcut/app'),
        PYTHON: join(home, 'venv.env/python'),
      },
      grants: { ...NO_GRANTS, ...grants((name) => join(home, name)) },
      hidden: [join(home, 'src/shop/app/store.db')],
    };
    const sandbox = await openSandbox(program, { environment: {}, accessPaths: [] });
    onTestFinished(() => sandbox.dispose());
    const started = sandbox.spawn();
    await started.exited;
    return new Set(started.takeOutput().trim().split('\n'));
  }

  test('a program reads its checkout and its software, and no credential', async () => {
    expect(await readable()).toEqual(new Set(NEEDED));
  });

  test('a credential is granted by its own name, and not with its folder', async () => {
    const grants = (inHome) => ({
      readable: ['.netrc', 'src/shop/.env'].map(inHome),
      writable: [inHome('src/shop/app')],
    });
    expect(await readable({ grants })).toEqual(new Set([...NEEDED, '.netrc', 'src/shop/.env']));
  });

  test('started in the home itself, it reads the ordinary files there', async () => {
    expect(await readable({ folder: '.' })).toEqual(
      new Set([...NEEDED, 'Documents/taxes.txt', 'src/other/notes.txt']),
    );
  });

  test('a grant of the whole home leaves out the credentials that are known by name', async () => {
    const ordinary = ['.some-new-tool/token', 'Documents/taxes.txt', 'src/other/notes.txt'];
    expect(await readable({ grants: (inHome) => ({ readable: [inHome('.')] }) })).toEqual(
      new Set([...NEEDED, ...ordinary]),
    );
  });
});
