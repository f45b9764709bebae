import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { programFrom } from '../../../src-main/model/program.ts';
import { buildOf } from '../../../src-main/workers/identity/build-of.ts';
import { tempFolder } from '../../support/temp-folder.ts';

const jarWith = (manifest) => zipSync({ 'META-INF/MANIFEST.MF': strToU8(manifest) });

/** A change to any of `code` makes another build, and a change to one of `others` does not. */
const PROGRAMS = {
  'a class path with a wildcard, a manifest and plug-ins': {
    toolkit: 'swing',
    process: (at) => ({ words: ['java', '@options', 'Main'], openFiles: [at('plugins/early.jar')] }),
    later: (at) => ({ openFiles: [at('plugins/early.jar'), at('plugins/late.jar'), at('lib/a.jar')] }),
    content: {
      options: '# paths\n--class-path="classes:lib/*:app.jar"',
      'app.jar': jarWith('Class-Path: more/one%20more.j\r\n ar\r\n'),
    },
    code: ['classes/a/Main.class', 'lib/a.jar', 'more/one more.jar', 'plugins/early.jar', 'plugins/late.jar'],
    others: ['old.jar', 'classes/notes.txt', 'more/unused.jar'],
  },
  'a packaged Electron program': {
    toolkit: 'electron',
    process: (at) => ({ executable: at('app'), codeLocations: [at('resources/app.asar')] }),
    code: ['app', 'resources/app.asar', 'resources/app.asar.unpacked/addon.node'],
    others: ['debug.log'],
  },
  'an Electron program in its checkout': {
    toolkit: 'electron',
    process: (at) => ({ codeLocations: [at('.')] }),
    content: { 'package.json': '{ "dependencies": { "used": "1" } }' },
    code: ['.vite/build/main.js', 'pages/about.html', 'node_modules/used/index.js', 'package-lock.json'],
    others: ['out/junit.xml', 'out/report.html', 'node_modules/tool/index.js', 'settings.json'],
  },
  'a Python script': {
    toolkit: 'atspi',
    process: () => ({ executable: '/none/python3.11', words: ['python3', '-X', 'dev', 'src/main.py'] }),
    code: ['src/main.py', 'src/dialogs/about.py', 'src/window.ui'],
    others: ['src/__pycache__/main.pyc', 'setup.py'],
  },
  'a Python module': {
    toolkit: 'atspi',
    process: () => ({ executable: '/none/python3', words: ['python3', '-m', 'app.main'] }),
    code: ['app/main.py', 'helpers.py'],
    others: ['notes.txt'],
  },
  'a Python command in a virtual environment': {
    toolkit: 'atspi',
    process: (at) => ({ executable: '/none/python3', words: [at('env/bin/python'), at('env/bin/app')] }),
    content: { 'env/bin/python': '', 'env/bin/app': 'from app.main import run' },
    code: ['env/lib/python3.11/site-packages/app/dialogs.py'],
    others: ['env/bin/activate_this.py', 'env/lib/python3.11/site-packages/pip/main.py'],
  },
  'a native program in its build folder': {
    toolkit: 'atspi',
    process: (at) => ({ executable: at('build/app'), mappedFiles: [at('libs/libcore.so.1')] }),
    later: (at) => ({ mappedFiles: [at('libs/libcore.so.1'), at('libs/liblate.so'), '/usr/lib/libc.so.6'] }),
    code: ['build/app', 'build/plugins/export.so', 'libs/libcore.so.1', 'libs/liblate.so'],
    others: ['build/app.log'],
  },
  'an installed native program': {
    toolkit: 'atspi',
    process: (at) => ({ executable: at('bin/app') }),
    code: ['bin/app', 'lib/x86_64-linux-gnu/libapp.so.0', 'lib/app/plugins/export.so'],
    others: ['bin/other', 'lib/libother.so'],
  },
};

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode: 0o755 });
}

describe.each(Object.entries(PROGRAMS))('the build of %s', (_, program) => {
  const { toolkit, process, later, content = {}, code, others } = program;
  function build(folder, more = () => ({})) {
    const at = (path) => join(folder, path);
    const blank = { executable: '/none/bin/program', words: [], searchPaths: {}, folder };
    const lists = { mappedFiles: [], openFiles: [], codeLocations: [] };
    const main = { ...blank, ...lists, ...process(at), ...more(at) };
    return buildOf(programFrom(['./start'], folder), { toolkit, codeLocations: [], process: main });
  }

  it('changes with its code, and with nothing else', async () => {
    const [here, there] = [tempFolder(), tempFolder()];
    for (const file of code) write(join(here, file), file);
    for (const [file, bytes] of Object.entries(content)) write(join(here, file), bytes);
    cpSync(here, there, { recursive: true });
    for (const file of others) write(join(there, file), file);
    const builds = [await build(here)];
    expect(await build(there, later)).toBe(builds[0]);

    for (const file of code) {
      write(join(here, file), `changed ${file}`);
      expect(builds, file).not.toContain(await build(here));
      builds.push(await build(here));
    }
  });
});

it('tells builds apart by the flags of their command and by the files that it names', async () => {
  const folder = tempFolder();
  const build = (...flags) => buildOf(programFrom(['sh', ...flags, 'start.sh'], folder));
  write(join(folder, 'start.sh'), 'one');
  const builds = [await build(), await build('-e')];
  write(join(folder, 'start.sh'), 'two');
  expect(new Set([...builds, await build()]).size).toBe(3);
});
