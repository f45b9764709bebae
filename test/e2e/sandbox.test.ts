import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../src-main/desktop/limits.ts';
import { openSandbox } from '../../src-main/desktop/open-sandbox.ts';
import { isLive } from '../../src-main/desktop/process-table.ts';
import { packageRoot } from '../../src-main/installation.ts';
import { NO_GRANTS, programFrom } from '../../src-main/model/program.ts';
import { tempFolder } from '../support/temp-folder.ts';

async function sandboxFor({ command = ['true'], folder = tempFolder(), grants = {}, ...rest } = {}) {
  const program = { ...programFrom(command, folder), ...rest, grants: { ...NO_GRANTS, ...grants } };
  const sandbox = await openSandbox(program, { environment: {}, accessPaths: [] });
  onTestFinished(() => sandbox.dispose());
  return sandbox;
}

async function run(sandbox, command?) {
  const program = sandbox.spawn({ command });
  return { ...(await program.exited), output: program.takeOutput() };
}

const shell = (sandbox, script, ...words) => run(sandbox, ['sh', '-c', script, 'sh', ...words]);

/** The sandbox hides /tmp, so only a folder elsewhere shows what the read-only root does. */
function folderOutsideTemp() {
  mkdirSync(join(packageRoot, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(packageRoot, '.cache', 't'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function listening(where) {
  const server = createServer((socket) => socket.end()).listen(where);
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const address = where.path ? where : { ...where, port: server.address().port };
  return [
    process.execPath,
    '-e',
    `net.connect(${JSON.stringify(address)}).on('error', () => process.exit(9))`,
  ];
}

describe('files', () => {
  test.each([tempFolder, folderOutsideTemp])(
    'saving over a file outside leaves it intact (%#)',
    async (makeFolder) => {
      const folder = makeFolder();
      const file = join(folder, 'thesis.txt');
      writeFileSync(file, 'mine');
      const attempts =
        'cat "$1" thesis.txt; exec 2>&-; echo x >"$1"; echo x >thesis.txt; mv "$1" gone; rm -f "$1" thesis.txt';
      expect((await shell(await sandboxFor({ folder }), attempts, file)).output).toBe('minemine');
      expect(readFileSync(file, 'utf8')).toBe('mine');
    },
  );

  test('a script can write to /dev/stderr by name', async () => {
    expect(await shell(await sandboxFor(), 'echo said >/dev/stderr')).toEqual({ code: 0, output: 'said\n' });
  });

  test('a granted path can be written', async () => {
    const granted = tempFolder();
    await shell(await sandboxFor({ grants: { writable: [granted] } }), 'echo saved >"$1/file"', granted);
    expect(readFileSync(join(granted, 'file'), 'utf8')).toBe('saved\n');
  });

  test('under /tmp, it reads what its command and start script name, and nothing else', async () => {
    const [project, library, unrelated] = [tempFolder(), tempFolder(), tempFolder()];
    mkdirSync(join(project, 'app'));
    writeFileSync(join(project, 'above'), 'above ');
    writeFileSync(join(library, 'named'), 'named ');
    writeFileSync(join(project, 'app/beside'), 'beside ');
    writeFileSync(join(project, 'app/start'), `#!/bin/sh\ncat "$@" "${library}/named"; ls /tmp`, {
      mode: 0o755,
    });
    const { output } = await run(
      await sandboxFor({ folder: join(project, 'app'), command: ['./start', '../above', 'beside'] }),
    );
    expect(output).toMatch(/^above beside named /);
    expect(output).not.toContain(unrelated.split('/').at(-1));
  });

  test('refreshing restores fixtures and follows no planted link', async () => {
    const victim = tempFolder();
    writeFileSync(join(victim, 'keep'), 'mine');
    const fixtures = ['data/keep', 'note', '~/.config/keep'].map((path) => ({
      path,
      base64: btoa('fresh '),
    }));
    const sandbox = await sandboxFor({ fixtures });
    const plant =
      'rm -r data note ~/.config; ln -s "$1" data; ln -s "$1/keep" note; ln -s "$1" ~/.config; ln -s "$1" /tmp/link';
    await shell(
      sandbox,
      `${plant}; mkdir -p locked/in; chmod 0 locked; touch "$(printf 'not\\377text')"`,
      victim,
    );
    sandbox.refresh();
    expect((await shell(sandbox, 'cat data/keep note ~/.config/keep; ls')).output).toBe(
      'fresh fresh fresh data\nnote\n',
    );
    expect(readdirSync(victim)).toEqual(['keep']);
    expect(readFileSync(join(victim, 'keep'), 'utf8')).toBe('mine');
  });

  test('disposing ends the program and deletes its folders', async () => {
    const sandbox = await sandboxFor();
    const program = sandbox.spawn({ command: ['sh', '-c', 'setsid sleep 600 & sleep 600'] });
    await expect.poll(() => program.processIds().length, { timeout: 30_000 }).toBeGreaterThan(1);
    const ids = program.processIds();
    await sandbox.dispose();
    expect(ids.filter(isLive)).toEqual([]);
    expect(existsSync(sandbox.outside.home)).toBe(false);
  });
});

describe("the tester's session", () => {
  test('there is no network until it is granted', async () => {
    const connect = await listening({ host: '127.0.0.1', port: 0 });
    expect(await run(await sandboxFor(), connect)).toMatchObject({ code: 9 });
    expect(await run(await sandboxFor({ grants: { network: true } }), connect)).toMatchObject({ code: 0 });
  });

  test.each([tempFolder, folderOutsideTemp])(
    'a socket in a readable folder cannot be reached (%#)',
    async (makeFolder) => {
      const folder = makeFolder();
      const connect = await listening({ path: join(folder, 's') });
      expect(await run(await sandboxFor({ folder }), connect)).toMatchObject({ code: 9 });
      expect(await run(await sandboxFor({ folder, grants: { unconfined: true } }), connect)).toMatchObject({
        code: 0,
      });
    },
  );

  test('the environment holds only what the design adds, and the process has no capabilities', async () => {
    process.env.TESTERS_SECRET = 'hidden';
    const sandbox = await sandboxFor({ environment: { MODE: 'a b' } });
    const { output } = await shell(sandbox, 'env; cat /proc/1/environ; grep CapEff /proc/self/status');
    expect(output).not.toContain('TESTERS_SECRET');
    expect(output).toContain('MODE=a b\n');
    expect(output).toMatch(/CapEff:\s+0+\n/);
  });
});

describe.each([{ unconfined: false }, { unconfined: true }])('endings, unconfined: $unconfined', (grants) => {
  test.each([
    ['echo last words >&2; exit 3', { code: 3, output: 'last words\n' }],
    ['kill -SEGV $$', { signal: 'SIGSEGV' }],
    ['sh -c "kill -ABRT \\$\\$"; exit $?', { signal: 'SIGABRT' }],
    ['(sleep 0.2; echo still here) & exit 0', { code: 0, output: 'still here\n' }],
  ])('%s', async (script, expected) => {
    expect(await shell(await sandboxFor({ grants }), script)).toMatchObject(expected);
  });
});

test("the crash of a program that its launcher left running is the launch's ending", async () => {
  const launcher = 'sh -c "sleep 1; kill -SEGV \\$\\$" & exit 0';
  expect(await shell(await sandboxFor(), launcher)).toMatchObject({ signal: 'SIGSEGV' });
});

test.each([
  ['output', 'yes'],
  ['processes', `for i in $(seq ${LIMITS.processes + 1}); do sleep 600 & done; wait`],
  ['scratch files', `seq ${LIMITS.scratchFiles + 1} | xargs touch; sleep 600`],
])('a program is ended for too much of: %s', async (what, script) => {
  const { limit, output } = await shell(await sandboxFor(), script);
  expect(limit).toContain(what);
  expect(output.length).toBeLessThan(300_000);
});

test.each([
  [{ command: ['no-such-program'] }, /not found on the PATH/],
  [{ command: ['/etc/passwd'] }, /not an executable file/],
  [{ folder: '/no/such/folder' }, /does not exist/],
  [{ fixtures: [{ path: '../escape', base64: '' }] }, /not a file inside/],
  [{ environment: { A: 'b\0--share-net' } }, /NUL/],
])('refuses %j with a remedy', async (program, message) => {
  await expect(sandboxFor(program)).rejects.toMatchObject({
    message: expect.stringMatching(message),
    remedy: expect.any(String),
  });
});
