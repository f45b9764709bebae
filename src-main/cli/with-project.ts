import { resolve } from 'node:path';
import { findExecutable } from '../desktop/executable.ts';
import { UserError } from '../model/user-error.ts';
import { defaultSettings } from '../library/default-settings.ts';
import type { Overrides, ProjectJob } from '../library/views/job.ts';
import type { Library } from '../library/library.ts';
import type { ProgramOptions } from './options.ts';
import type { Invocation } from './outcome.ts';
import { withLibrary } from './with-library.ts';

const HOW_TO_NAME =
  'Give a design file, or the program’s command after "--", as in: rummage test -- java -jar app.jar';

export function overridesOf({ options, command }: Invocation<Partial<ProgramOptions>>): Overrides {
  return {
    program: command.length > 0 ? { command, folder: process.cwd() } : undefined,
    source: options.source && resolve(options.source),
    encoding: options.encoding,
    unconfined: options.sandbox === false,
    visibleDesktop: options.visibleDesktop,
    exploreAgain: options.exploreAgain,
    queue: options.queue,
    startedAt: performance.timeOrigin,
  };
}

export function settingsOf({ budget, workers, seed }: ProgramOptions) {
  const defaults = defaultSettings();
  return {
    budgetMs: budget ?? defaults.budgetMs,
    workers: workers ?? defaults.workers,
    seed: seed ?? defaults.seed,
  };
}

export function projectOf(
  { projects }: Library,
  { operands: [design], options, command }: Invocation<ProgramOptions>,
): number {
  if (design === undefined) return projects.ofCommand(command, process.cwd(), options);
  return projects.ofDesignFile(design);
}

export function checkProgramNamed({ operands: [design], command }: Invocation<object>): void {
  if (design === undefined && command.length === 0) throw new UserError('No program was named.', HOW_TO_NAME);
  if (
    design !== undefined &&
    !/\.ya?ml$/i.test(design) &&
    (design.endsWith('.jar') || findExecutable(design))
  ) {
    throw new UserError(`"${design}" is a program, not a design.`, HOW_TO_NAME);
  }
}

/** Opens the store, and finds or makes the project of the design file or the command that was typed. */
export function withProject<Result>(
  invocation: Invocation<ProgramOptions>,
  work: (library: Library, job: ProjectJob & { seed: number }) => Promise<Result>,
): Promise<Result> {
  const { options } = invocation;
  checkProgramNamed(invocation);
  return withLibrary(options, async (library) => {
    const projectId = projectOf(library, invocation);
    try {
      return await work(library, { projectId, ...settingsOf(options), ...overridesOf(invocation) });
    } catch (error) {
      library.projects.discardIfNeverStarted(projectId);
      throw error;
    }
  });
}
