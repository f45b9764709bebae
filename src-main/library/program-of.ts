import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { WrittenFixture, WrittenTarget } from '../design/read-target.ts';
import { UserError } from '../model/user-error.ts';
import { type Fixture, type Program, programFrom } from '../model/program.ts';
import { readDocuments } from '../files/read-documents.ts';
import { readFile } from '../files/read-file.ts';
import type { Overrides } from './views/job.ts';

const MAX_FIXTURE_MEGABYTES = 16;

/** A path as a design writes it: from the design's folder, or from the tester's home. */
export function pathFrom(folder: string, path: string): string {
  return resolve(folder, path.replace(/^~(?=\/|$)/, homedir));
}

export function existingFolder(path: string, what: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
  throw new UserError(
    `${what} ${path} is not a folder.`,
    'Check the path. In a design, it starts from the design’s folder.',
  );
}

function loadFixture(fixture: WrittenFixture, folder: string): Fixture {
  const content =
    'text' in fixture
      ? Buffer.from(fixture.text)
      : readFile(pathFrom(folder, fixture.from), 'the fixture', MAX_FIXTURE_MEGABYTES);
  return { path: fixture.path, base64: content.toString('base64') };
}

/** The program that a design in `folder` names, with its fixtures read from disk. */
export function programOf(target: WrittenTarget, folder: string, overrides: Overrides = {}): Program {
  const { command, toolkit, environment, variables, grants } = target;
  const absolute = (path: string) => pathFrom(folder, path);
  const plain = programFrom(command, existingFolder(absolute(target.folder ?? '.'), 'The program’s folder'));
  const fixtures = target.fixtures.map((fixture) => loadFixture(fixture, folder));
  const documents =
    target.documents === undefined
      ? []
      : readDocuments(existingFolder(absolute(target.documents), 'The documents folder'));
  return {
    ...plain,
    toolkit,
    environment,
    variables,
    fixtures: [...fixtures, ...documents.filter(({ path }) => !fixtures.some((each) => each.path === path))],
    grants: {
      readable: grants.readable.map(absolute),
      writable: grants.writable.map(absolute),
      network: grants.network,
      unconfined: overrides.unconfined ?? false,
      visibleDesktop: overrides.visibleDesktop ?? false,
    },
    startTimeoutMs: target.startTimeoutMs ?? plain.startTimeoutMs,
  };
}
