import { existsSync, writeFileSync } from 'node:fs';
import { basename, dirname, parse, relative, resolve } from 'node:path';
import type { ProjectRecord } from '../../db/records.ts';
import type { Store } from '../../db/store.ts';
import { checkedDesign } from '../design/checked-design.ts';
import { movePaths, setTarget } from '../design/edits.ts';
import { parseDesign } from '../design/parse-design.ts';
import type { WrittenTarget } from '../design/read-target.ts';
import { starterDesign } from '../design/starter-design.ts';
import { writingTo } from '../files/on-disk.ts';
import { readDesignFile } from '../files/read-file.ts';
import type { Model } from '../model/event.ts';
import { NO_HANDLERS } from '../model/handler.ts';
import { UserError } from '../model/user-error.ts';
import { maskedDesign, unmaskedDesign } from './design-secrets.ts';
import { found } from './found.ts';
import { newestRevision } from './loaded-project.ts';
import { projectSummary } from './project-summary.ts';
import { withTrueState } from './run-state.ts';
import type { NewProject, ProjectSummary } from './views/project.ts';

const RUNTIME = /^(java|python[\d.]*|node|electron|(ba)?sh)$/;

function nameOfCommand([executable = '', ...words]: string[]): string {
  const own = basename(executable, '.jar');
  if (!RUNTIME.test(own)) return own;
  const jar = words.includes('-jar') ? words[words.indexOf('-jar') + 1] : undefined;
  return basename(jar ?? words.findLast((word) => !word.startsWith('-')) ?? own, '.jar');
}

function nameOfDesign(file: string): string {
  const { name, dir } = parse(file);
  return (/^(rummage|design)$/.test(name) && basename(dir)) || name;
}

export class Projects {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  list(): ProjectSummary[] {
    return this.#store.projects.all().map((project) => projectSummary(this.#store, project));
  }

  get(id: number): ProjectSummary {
    return projectSummary(this.#store, this.#record(id));
  }

  create({ name, folder, ...target }: NewProject): ProjectSummary {
    if (name !== undefined) this.#refuseTaken(name);
    return this.get(
      this.#add({ name: name ?? nameOfCommand(target.command), folder }, starterDesign(target)),
    );
  }

  /** The project of a command line, made at first use. What the studio has added to its design is kept. */
  ofCommand(
    command: string[],
    folder: string,
    { source, encoding }: Pick<WrittenTarget, 'source' | 'encoding'> = {},
  ): number {
    const { projects } = this.#store;
    const inFull = (word: string) =>
      word && existsSync(resolve(folder, word)) ? resolve(folder, word) : word;
    const commandKey = JSON.stringify(command.map(inFull));
    return this.#store.transaction(() => {
      const known = projects.all().find((project) => project.commandKey === commandKey);
      if (!known) {
        return this.#add(
          { name: nameOfCommand(command), folder, commandKey },
          starterDesign({ command, source, encoding }),
        );
      }
      const { text } = newestRevision(this.#store, known.id);
      projects.update({ ...known, folder });
      projects.revise(known.id, setTarget(text, { command, source, encoding }));
      return known.id;
    });
  }

  /** The project of a design file, made at first use. The file's text becomes its newest revision. */
  ofDesignFile(file: string): number {
    const written = readDesignFile(file);
    checkedDesign(written, file);
    const text = maskedDesign(written, file);
    const designFile = resolve(file);
    return this.#store.transaction(() => {
      const known = this.#withDesignFile(designFile);
      if (!known)
        return this.#add({ name: nameOfDesign(designFile), folder: dirname(designFile), designFile }, text);
      this.#store.projects.revise(known.id, text);
      return known.id;
    });
  }

  /** Keeps a mistyped command from staying in the studio's list. */
  discardIfNeverStarted(id: number): void {
    const { projects, models, runs, bugs } = this.#store;
    const traces = models.countEvents(id) + runs.of(id, 1).length + bugs.of(id).length;
    const edited = projects.revisions(id, 2).length > 1 || projects.draft(id) !== undefined;
    if (traces === 0 && !edited) projects.delete(id);
  }

  rename(id: number, name: string): void {
    this.#refuseTaken(name, id);
    this.#store.projects.update({ ...this.#record(id), name });
  }

  /** The copy has the design, its unsaved text and the model, and no runs or bugs. */
  duplicate(id: number): ProjectSummary {
    const { name, folder } = this.#record(id);
    const copy = this.#store.transaction(() => {
      const copyId = this.#add({ name: `${name} copy`, folder }, newestRevision(this.#store, id).text);
      this.#store.projects.setDraft(copyId, this.#store.projects.draft(id));
      this.#store.models.copy(id, copyId);
      return copyId;
    });
    return this.get(copy);
  }

  delete(id: number): void {
    if (this.#store.runs.of(id).some((run) => withTrueState(run).state === 'running')) {
      throw new UserError(`"${this.#record(id).name}" is being tested.`, 'Stop its run, then delete it.');
    }
    this.#store.projects.delete(id);
  }

  import(file: string): ProjectSummary {
    const path = resolve(file);
    const text = maskedDesign(readDesignFile(path), path);
    if (!parseDesign(text).target) {
      throw new UserError(
        `${path} names no program to test.`,
        'Choose a design that has a "target" with a command.',
      );
    }
    const designFile = this.#withDesignFile(path) ? undefined : path;
    return this.get(this.#add({ name: nameOfDesign(path), folder: dirname(path), designFile }, text));
  }

  /** A project for a model that another tool made. Its design has no target yet. */
  importModel(name: string, folder: string, model: Model): ProjectSummary {
    const id = this.#add(
      { name, folder },
      '# To test the program, add: target: { command: [java, -jar, app.jar] }\n',
    );
    this.#store.models.put(id, 'imported', { model, handlers: NO_HANDLERS, sourceFiles: [] });
    return this.get(id);
  }

  /** Writes the design, with its relative paths changed to start from the file's folder. */
  export(id: number, file: string): void {
    const { folder } = this.#record(id);
    const text = unmaskedDesign(newestRevision(this.#store, id).text, folder);
    const home = dirname(resolve(file));
    const move = (path: string) => (/^[~/]/.test(path) ? path : relative(home, resolve(folder, path)) || '.');
    writingTo(file, () => writeFileSync(file, home === folder ? text : movePaths(text, move)));
  }

  #record(id: number): ProjectRecord {
    return found(this.#store.projects.get(id), 'project', id);
  }

  #refuseTaken(name: string, ownId?: number): void {
    if (this.#store.projects.all().some((other) => other.name === name && other.id !== ownId)) {
      throw new UserError(`Another project is already called "${name}".`, 'Choose another name.');
    }
  }

  #withDesignFile(file: string): ProjectRecord | undefined {
    return this.#store.projects.all().find(({ designFile }) => designFile === file);
  }

  #add(project: Omit<ProjectRecord, 'id' | 'createdAt'>, design: string): number {
    return this.#store.transaction(() => {
      const taken = new Set(this.#store.projects.all().map(({ name }) => name));
      let { name } = project;
      for (let number = 2; taken.has(name); number++) name = `${project.name} ${number}`;
      const id = this.#store.projects.add({ ...project, name });
      this.#store.projects.revise(id, design);
      return id;
    });
  }
}
