import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { ProjectRecord, RevisionRecord } from '../../db/records.ts';
import type { Store } from '../../db/store.ts';
import { checkedDesign } from '../design/checked-design.ts';
import type { ParsedDesign } from '../design/parse-design.ts';
import type { WrittenTarget } from '../design/read-target.ts';
import { checkedEncoding } from '../files/decode-text.ts';
import { readDesignFile } from '../files/read-file.ts';
import { ModelBuilder } from '../model/model-builder.ts';
import { NO_GRANTS, type Program } from '../model/program.ts';
import { withSecrets } from '../model/secrets.ts';
import { UserError } from '../model/user-error.ts';
import type { WorkerSettings } from '../model/worker-settings.ts';
import { checksOf } from './checks-file.ts';
import { commandForDesign } from './command-for-design.ts';
import { fromEnvironment, unmaskedDesign } from './design-secrets.ts';
import { found } from './found.ts';
import { existingFolder, pathFrom, programOf } from './program-of.ts';
import type { Overrides } from './views/job.ts';

/** A project made ready to test: one revision of its design, and how to start its program. */
export interface LoadedProject {
  project: ProjectRecord;
  /** With the secrets that the store does not keep. */
  revision: RevisionRecord;
  /** What diagnostics call the design. */
  designName: string;
  /** Read without a model, so its event names are still unchecked. */
  parsed: ParsedDesign;
  settings: WorkerSettings;
  source: string | undefined;
  /** Of the source. */
  encoding: string | undefined;
}

const PLAIN_TARGET = { environment: {}, fixtures: [], grants: NO_GRANTS };

export function newestRevision(store: Store, projectId: number): RevisionRecord {
  return found(store.projects.revisions(projectId, 1)[0], 'project', projectId);
}

/** The design as the tester last saw it, saved or not. */
export function editedText(store: Store, projectId: number): string {
  return store.projects.draft(projectId) ?? newestRevision(store, projectId).text;
}

function targetOf(written: WrittenTarget | undefined, { program }: Overrides, folder: string): WrittenTarget {
  // What the program shows may depend on its folder, so another command does not change that.
  const home = pathFrom(folder, written?.folder ?? '.');
  if (program && written && home !== program.folder && existsSync(home))
    return { ...written, command: commandForDesign(program) };
  const target = program ? { ...PLAIN_TARGET, ...written, ...program } : written;
  if (target) return target;
  throw new UserError(
    'The design does not say which program to test.',
    'Add a target, such as "target: { command: [java, -jar, app.jar] }".',
  );
}

/** The program of a design file or of the overrides, for work that has no store. */
export function loadProgram(designFile: string | undefined, overrides: Overrides): Program {
  if (designFile === undefined) return programOf(targetOf(undefined, overrides, '.'), '.', overrides);
  const { target, secretLiterals } = checkedDesign(readDesignFile(designFile), designFile);
  const program = programOf(targetOf(target, overrides, dirname(designFile)), dirname(designFile), overrides);
  const hidden = secretLiterals.length > 0 ? [resolve(designFile)] : [];
  return withSecrets({ program: { ...program, hidden }, setUp: [] }, fromEnvironment).program;
}

export function loadProject(
  store: Store,
  projectId: number,
  overrides: Overrides = {},
  stored = newestRevision(store, projectId),
): LoadedProject {
  const project = found(store.projects.get(projectId), 'project', projectId);
  const designName = project.designFile ?? 'design';
  const revision = { ...stored, text: unmaskedDesign(stored.text, project.folder) };
  const parsed = checkedDesign(revision.text, designName);
  const { design } = parsed;
  const target = targetOf(parsed.target, overrides, project.folder);
  const source = overrides.source ?? (target.source && pathFrom(project.folder, target.source));
  const encoding = overrides.encoding ?? target.encoding;
  const keepsSecrets = project.designFile !== undefined && parsed.secretLiterals.length > 0;
  const hidden = [store.file, ...(keepsSecrets ? [designName] : [])];
  const program = { ...programOf(target, project.folder, overrides), hidden };
  const setUp = new ModelBuilder(
    design.setUp.length > 0 ? store.models.get(projectId)?.model : undefined,
  ).plan(design.setUp);
  return {
    project,
    revision,
    designName,
    parsed,
    settings: withSecrets(
      {
        program,
        setUp,
        exclude: parsed.exclude,
        oracles: design.oracles,
        checks: checksOf(parsed, project.folder),
        coverage: false,
      },
      fromEnvironment,
    ),
    source: source && existingFolder(source, 'The source folder'),
    encoding: encoding && checkedEncoding(encoding),
  };
}
