import {
  closeSync,
  constants,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, posix } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import type { Sandbox } from '../desktop/sandbox.ts';
import { parseChosenFile } from '../model/chosen-file.ts';
import { Obstruction } from './obstruction.ts';

const LARGEST_FILE = 4 * 2 ** 20;

/** The working folder of one start of the program. The program can change it at any time, so no link is followed. */
export class WorkFolder {
  /** As the program names it. */
  readonly path: string;
  readonly #outside: string;

  constructor({ inside, outside }: Pick<Sandbox, 'inside' | 'outside'>) {
    this.path = inside.work;
    this.#outside = outside.work;
  }

  /** Gives the path to type for a step's value, and puts there a file that the step brings with it. */
  provide(value: string): string {
    const { name, packed } = parseChosenFile(value);
    if (packed !== undefined) {
      const content = unpack(name, packed);
      rmSync(join(this.#outside, name), { recursive: true, force: true });
      writeFileSync(join(this.#outside, name), content, { flag: 'wx' });
    }
    return posix.resolve(this.path, name);
  }

  fileNames(): string[] {
    return readdirSync(this.#outside, { withFileTypes: true }).flatMap((entry) =>
      entry.isFile() ? entry.name : [],
    );
  }

  /** One of `fileNames`. Gives nothing if it has gone or is large. */
  read(name: string): Buffer | undefined {
    let descriptor;
    try {
      descriptor = openSync(join(this.#outside, name), constants.O_NOFOLLOW | constants.O_NONBLOCK);
      const stats = fstatSync(descriptor);
      return stats.isFile() && stats.size <= LARGEST_FILE ? readFileSync(descriptor) : undefined;
    } catch {
      return undefined;
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }
}

function unpack(name: string, packed: string): Buffer {
  try {
    return inflateRawSync(Buffer.from(packed, 'base64'), { maxOutputLength: LARGEST_FILE });
  } catch {
    throw new Obstruction('not-accepted', `The step's copy of ${name} is damaged.`);
  }
}
