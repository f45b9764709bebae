import { existsSync } from 'node:fs';
import { UserError } from '../model/user-error.ts';
import type { Program } from '../model/program.ts';
import { ConfinedFamily } from './confined-family.ts';
import { checkConfinement, confinement, INSIDE } from './confinement.ts';
import type { Desktop } from './desktop.ts';
import { programEnvironment } from './program-environment.ts';
import { resolveCommand } from './resolve-command.ts';
import type { ProgramProcess, Sandbox } from './sandbox.ts';
import { Scratch } from './scratch.ts';
import { restore } from './scratch-tree.ts';
import { SupervisedProcess } from './supervised-process.ts';
import { UnconfinedFamily } from './unconfined-family.ts';

/** The check starts a sandbox of its own, which is too dear for every start. */
let canConfine = false;

/** Rejects with a `UserError` when the program's command cannot be run, or the sandbox cannot start. */
export async function openSandbox(
  program: Program,
  desktop: Pick<Desktop, 'environment' | 'accessPaths'>,
): Promise<Sandbox> {
  const { folder, grants } = program;
  checkPaths(program);
  if (!grants.unconfined && !canConfine) await checkConfinement().then(() => (canConfine = true));

  const scratch = new Scratch(program);
  const inside = grants.unconfined ? scratch.folders : INSIDE;
  const confine = grants.unconfined ? undefined : confinement(program, scratch, desktop.accessPaths);
  const running = new Set<ProgramProcess>();
  return {
    inside,
    outside: scratch.folders,

    spawn({ command = program.command, environment: added, readable = [], pipes = 0 } = {}) {
      const environment = { ...programEnvironment(inside), ...program.environment, ...added };
      const launch = {
        command: resolveCommand(command, folder, environment.PATH),
        environment,
        readable,
        pipes,
      };
      // The display is added last, so that its files are not taken for the program's own.
      const onDisplay = { ...launch, environment: { ...environment, ...desktop.environment } };
      const family = confine
        ? new ConfinedFamily(onDisplay, confine(launch), scratch.root)
        : new UnconfinedFamily(onDisplay, inside.work);
      const started = new SupervisedProcess(family, scratch.root);
      running.add(started);
      void started.exited.then(() => running.delete(started));
      return started;
    },

    refresh() {
      scratch.refresh();
    },

    clearChannel() {
      restore(scratch.folders.channel, new Map());
    },

    async dispose() {
      await Promise.all([...running].map((started) => started.kill()));
      scratch.remove();
    },
  };
}

function checkPaths({ command, folder, environment, grants }: Program): void {
  if (!existsSync(folder)) {
    throw new UserError(
      `The program's folder ${folder} does not exist.`,
      'Put it back, or name its new place.',
    );
  }
  const missing = grants.writable.find((path) => !existsSync(path));
  if (missing !== undefined) {
    throw new UserError(
      `The writable path ${missing} does not exist.`,
      'Create it, or take it out of the design.',
    );
  }
  // The sandbox's options are separated by this character, so it must not come from a design.
  if ([...command, ...Object.entries(environment).flat()].some((text) => text.includes('\0'))) {
    throw new UserError('The command or its environment holds a NUL character.', 'Take it out.');
  }
  resolveCommand(command, folder, environment.PATH ?? process.env.PATH);
}
