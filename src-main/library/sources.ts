import { globSync, realpathSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { Store } from '../../db/store.ts';
import { parseDesign } from '../design/parse-design.ts';
import { UserError } from '../model/user-error.ts';
import { found } from './found.ts';
import { onDisk } from '../files/on-disk.ts';
import { pathFrom } from './program-of.ts';
import { decodeSource } from '../files/decode-text.ts';
import { readFile } from '../files/read-file.ts';
import { newestRevision } from './loaded-project.ts';
import type { SourceFile } from './views/source.ts';

const MAX_MEGABYTES = 8;
const CHECK_SOURCE = 'Check "source" in the design’s target.';

export class Sources {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Gives nothing from outside the project's source folder, by `..` or by a link. A run has its own folder. */
  read(projectId: number, file: string, runId?: number): SourceFile {
    const ofRun = runId === undefined ? undefined : this.#store.runs.document(runId, 'context')?.source;
    const folder = ofRun ?? this.#folder(projectId);
    if (folder === undefined)
      throw new UserError('The project has no source folder.', 'Add "source" to the design’s target.');
    const real = (path: string) => onDisk(`read the source ${path}`, CHECK_SOURCE, () => realpathSync(path));
    const path = real(resolve(folder, file));
    if (!path.startsWith(join(real(folder), sep))) {
      throw new UserError(`${file} lies outside the source folder ${folder}.`, CHECK_SOURCE);
    }
    const { target } = parseDesign(newestRevision(this.#store, projectId).text);
    const text = decodeSource(readFile(path, 'the source', MAX_MEGABYTES), file, target?.encoding);
    // Unlike the time of modification, this also moves when an older file takes this one's place.
    return { file, text, changedAt: statSync(path).ctimeMs };
  }

  /** Relative to the source folder. Only Java is mined, so other source is looked for here. */
  files(projectId: number): string[] {
    const mined = this.#store.models.get(projectId)?.sourceFiles ?? [];
    const folder = mined.length > 0 ? undefined : this.#folder(projectId);
    return folder === undefined ? mined : globSync('**/*.*', { cwd: folder, exclude: ['**/node_modules'] });
  }

  #folder(projectId: number): string | undefined {
    const { projects, runs } = this.#store;
    const { folder } = found(projects.get(projectId), 'project', projectId);
    const written = parseDesign(newestRevision(this.#store, projectId).text).target?.source;
    if (written !== undefined) return pathFrom(folder, written);
    const [run] = runs.of(projectId, 1);
    return run && runs.document(run.id, 'context')?.source;
  }
}
