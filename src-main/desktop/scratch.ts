import { mkdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { UserError } from '../model/user-error.ts';
import type { Fixture, Program } from '../model/program.ts';
import type { ScratchFolders } from './sandbox.ts';
import { makeScratchRoot, removeFolder, unlock } from './scratch-root.ts';
import { addEntry, linksTo, restore } from './scratch-tree.ts';
import type { Tree } from './scratch-tree.ts';

export const XDG_FOLDERS = {
  XDG_CONFIG_HOME: '.config',
  XDG_CACHE_HOME: '.cache',
  XDG_DATA_HOME: '.local/share',
  XDG_STATE_HOME: '.local/state',
};

const REFRESH_ATTEMPTS = 5;

/** The folders that a program may write to, and what they hold at the start of every test. */
export class Scratch {
  readonly root: string;
  readonly folders: ScratchFolders;
  readonly #fresh: Record<'home' | 'work' | 'temp', Tree>;

  constructor(program: Program) {
    this.#fresh = { home: new Map(), work: linksTo(program.folder), temp: new Map() };
    this.#fresh.work.delete('rummage-out');
    for (const path of Object.values(XDG_FOLDERS)) {
      addEntry(this.#fresh.home, path.split('/'), { kind: 'folder', tree: new Map() });
    }
    for (const fixture of program.fixtures) this.#addFixture(fixture);

    this.root = makeScratchRoot();
    const make = (name: string) => {
      mkdirSync(join(this.root, name), 0o700);
      return join(this.root, name);
    };
    this.folders = { home: make('home'), work: make('work'), temp: make('temp'), channel: make('channel') };
    this.refresh();
  }

  /** Keeps a name in the temporary folder from being deleted, which would undo the mount on it. */
  reserveMount(name: string): void {
    this.#fresh.temp.set(name, { kind: 'mount' });
  }

  refresh(attemptsLeft = REFRESH_ATTEMPTS): void {
    try {
      for (const name of ['home', 'work', 'temp'] as const) restore(this.folders[name], this.#fresh[name]);
    } catch (error) {
      // The program is still running, so it may have got in the way or locked a folder.
      if (attemptsLeft === 1) throw error;
      unlock(this.root);
      this.refresh(attemptsLeft - 1);
    }
  }

  remove(): void {
    removeFolder(this.root);
  }

  #addFixture({ path, base64 }: Fixture): void {
    const inHome = path.startsWith('~/');
    const names = posix.normalize(inHome ? path.slice(2) : path).split('/');
    if (names.some((name) => ['', '.', '..'].includes(name))) {
      throw new UserError(
        `The fixture "${path}" is not a file inside the scratch folders.`,
        'Give a path relative to the working folder, or start it with ~/ for the home folder.',
      );
    }
    const content = Buffer.from(base64, 'base64');
    addEntry(inHome ? this.#fresh.home : this.#fresh.work, names, { kind: 'file', content });
  }
}
