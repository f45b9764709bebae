import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { resolveCommand } from '../../desktop/resolve-command.ts';
import type { ProgramProcess } from '../../desktop/sandbox.ts';
import { UserError } from '../../model/user-error.ts';
import type { Program } from '../../model/program.ts';
import type { LaunchContext } from '../target.ts';
import { ConsoleProcess } from './console-process.ts';
import { DebuggingPipe } from './debugging-pipe.ts';
import type { PipeParts } from './debugging-pipe.ts';
import { INSPECTOR_ADDRESS, withInjectedHook } from './hook/inject-hook.ts';
import { entranceOf, mainExecutable } from './runtime.ts';
import type { Entrance } from './runtime.ts';

export interface Start
  extends Pick<LaunchContext, 'program' | 'sandbox'>, Omit<PipeParts, 'pipes' | 'roots'> {
  environment: Record<string, string>;
  /** The hook's file, as the program sees it. */
  hook: string;
}

const POLL_MS = 10;

/** Only a first start shows which build of Electron is behind a command. */
const builds = new WeakMap<Program, { executable: string; entrance: Entrance }>();

/** Starts the program in whichever way lets Rummage furthest in. */
export async function startElectron(start: Start): Promise<ConsoleProcess> {
  const { program, sandbox, environment, hook } = start;
  const known = builds.get(program);
  if (known?.entrance === 'inspector') return startInjected(start);
  if (known?.entrance === 'pipe') return startPiped(start, known.executable);

  // Every Node process reads this variable, so the hook also gets behind a start script.
  const NODE_OPTIONS = `${program.environment.NODE_OPTIONS ?? ''} --require ${JSON.stringify(hook)}`.trim();
  const started = sandbox.spawn({ environment: { ...environment, NODE_OPTIONS } });
  const executable = !known && (await poll(started, program, () => mainExecutable(started.processIds())));
  if (executable) builds.set(program, { executable, entrance: await entranceOf(executable) });
  if (!executable || builds.get(program)?.entrance === 'preload') return new ConsoleProcess(started);
  await started.kill();
  sandbox.refresh();
  return startElectron(start);
}

async function startInjected({ program, sandbox, environment, hook }: Start): Promise<ConsoleProcess> {
  const command = resolveCommand(
    program.command,
    program.folder,
    program.environment.PATH ?? process.env.PATH,
  );
  const started = sandbox.spawn({ command: withInjectedHook(command, hook), environment, pipes: 1 });
  let output = '';
  const address = await poll(
    started,
    program,
    () => INSPECTOR_ADDRESS.exec((output += started.takeOutput()))?.[0],
  );
  if (address === undefined && !started.exit) throw optionsLost(output);
  started.pipes[0]?.write(address ?? '');
  const watched = new ConsoleProcess(started);
  watched.write(output);
  return watched;
}

async function startPiped(start: Start, executable: string): Promise<ConsoleProcess> {
  const { program, sandbox, environment, link } = start;
  const command = [...program.command, '--remote-debugging-pipe', '--disable-gpu'];
  const started = sandbox.spawn({ command, environment, pipes: 2 });
  const roots = ['app.asar', 'app'].map((name) => join(dirname(executable), 'resources', name));
  new DebuggingPipe({ ...start, pipes: started.pipes, roots }).open();
  const isOpen = await poll(started, program, () => link.isConnected || undefined);
  if (!isOpen && !started.exit) throw optionsLost(started.takeOutput());
  return new ConsoleProcess(started);
}

function optionsLost(output: string): UserError {
  return new UserError(
    'The packaged Electron program did not get the options that Rummage added to its command.',
    'In its start script, end the line that starts it with "$@". Or give its executable as the command.',
    output,
  );
}

async function poll<T>(
  started: ProgramProcess,
  program: Program,
  find: () => T | undefined,
): Promise<T | undefined> {
  const deadline = Date.now() + program.startTimeoutMs;
  let found = find();
  while (found === undefined && !started.exit && Date.now() < deadline) {
    await delay(POLL_MS);
    found = find();
  }
  return found;
}
