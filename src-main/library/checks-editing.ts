import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Store } from '../../db/store.ts';
import { skimDesign } from '../design/parse-design.ts';
import { writingTo } from '../files/on-disk.ts';
import { readText } from '../files/read-file.ts';
import { UserError } from '../model/user-error.ts';
import { found } from './found.ts';
import { editedText } from './loaded-project.ts';
import { pathFrom } from './program-of.ts';
import type { ChecksText } from './views/design.ts';

const MAX_MEGABYTES = 4;

/** Reads and writes the file of checks that a project's design names. It lives on disk, not in the store. */
export class ChecksEditing {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Nothing if the design names no checks. A file that does not exist yet has no text. */
  read(projectId: number): ChecksText | undefined {
    const { folder } = found(this.#store.projects.get(projectId), 'project', projectId);
    const { checks } = skimDesign(editedText(this.#store, projectId));
    if (checks === undefined) return undefined;
    const file = pathFrom(folder, checks);
    return { file, text: existsSync(file) ? readText(file, 'the checks', MAX_MEGABYTES) : '' };
  }

  /** Refuses unless the file still holds `before`, so that nothing from another editor is overwritten. */
  write(projectId: number, before: string, text: string): void {
    const present = this.read(projectId);
    if (present?.text !== before) {
      throw new UserError(
        'The checks have been changed outside the studio, so this text is not saved.',
        'Copy what you want to keep, and open the Checks screen again.',
      );
    }
    writingTo(present.file, () => {
      mkdirSync(dirname(present.file), { recursive: true });
      writeFileSync(present.file, text);
    });
  }
}
