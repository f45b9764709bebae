import { existsSync, mkdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { findExecutable } from '../../desktop/executable.ts';
import { isWithin } from '../../desktop/hidden-paths.ts';
import { mappedFiles } from '../../desktop/mapped-files.ts';
import type { ProgramProcess, Sandbox, SpawnOptions } from '../../desktop/sandbox.ts';
import type { Finding } from '../../model/finding.ts';
import type { Runtime } from '../runtime.ts';
import type { LaunchContext } from '../target.ts';
import { NativeStacks } from './native-stacks.ts';
import { PROBE_FILE } from './probe-file.ts';
import { pythonHook } from './python-hook.ts';

const FOLDER = 'native';
const X_LIBRARY = /\/lib(xcb|X11)\.so/;

const NOTICES = {
  notBuilt: `There is no native probe for this processor (${process.arch}), so crashes have no stacks and there is no code coverage. Build Rummage on this machine.`,
  notLoaded:
    "The program did not load Rummage's probe, so crashes have no stacks and there is no code coverage. It is linked statically, or its start script replaces LD_PRELOAD.",
  noElfutils: 'Native stacks have no function names without elfutils. Run: sudo apt install elfutils',
  noSymbols:
    "The program has no debug symbols, so its stacks give offsets in place of some names and lines. Build it with -g, or install its debug package: on Debian and Ubuntu, the package's name with -dbgsym.",
};

/** A path of the program's, as the tester's machine has it. */
function locate({ inside, outside }: Sandbox, path: string): string {
  const absolute = resolve(inside.work, path);
  const folder = (['work', 'home', 'temp'] as const).find((name) => isWithin(absolute, inside[name]));
  const scratch = folder ? [join(outside[folder], relative(inside[folder], absolute))] : [];
  const found = [absolute, ...scratch].find(existsSync);
  return found === undefined ? absolute : realpathSync(found);
}

function probeEnvironment(sandbox: Sandbox, given: Record<string, string>): Record<string, string> {
  const folder = join(sandbox.inside.channel, FOLDER);
  return {
    RUMMAGE_PROBE: folder,
    // Through a link, since this variable cannot hold a path with a space.
    ...(existsSync(PROBE_FILE) && {
      LD_PRELOAD: [join(folder, basename(PROBE_FILE)), given.LD_PRELOAD].filter(Boolean).join(':'),
    }),
    // GLib's own allocator would keep freed objects whole.
    G_SLICE: given.G_SLICE ?? 'always-malloc',
    // The sanitizer refuses to start unless it is loaded first.
    ASAN_OPTIONS: ['verify_asan_link_order=0', given.ASAN_OPTIONS].filter(Boolean).join(':'),
    ...pythonHook(sandbox, FOLDER, given),
  };
}

/** A program in machine code or Python, watched through a probe that it preloads. Nothing traces it. */
export class NativeRuntime implements Runtime {
  readonly process: ProgramProcess;
  readonly #stacks: NativeStacks;
  #hasProbe: boolean | undefined;

  /** `options` are what the source of widgets needs the program started with. */
  constructor({ program, sandbox }: LaunchContext, options: SpawnOptions = {}) {
    const folder = join(sandbox.outside.channel, FOLDER);
    // An earlier start of the program may have left a link there.
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    symlinkSync(PROBE_FILE, join(folder, basename(PROBE_FILE)));
    this.#stacks = new NativeStacks(join(folder, 'stacks'), (path) => locate(sandbox, path));
    const given = { ...program.environment, ...options.environment };
    this.process = sandbox.spawn({
      ...options,
      environment: { ...given, ...probeEnvironment(sandbox, given) },
      readable: [...(options.readable ?? []), PROBE_FILE],
    });
  }

  async sampleHang(): Promise<void> {
    const processId = this.#mainProcess();
    if (processId !== undefined) await this.#stacks.sample(processId);
  }

  addStack(finding: Finding): Finding {
    return this.#stacks.addTo(finding, this.process.exit);
  }

  notices(): string[] {
    if (!existsSync(PROBE_FILE)) return [NOTICES.notBuilt];
    const processId = this.#hasProbe === undefined ? this.#mainProcess() : undefined;
    const files = processId === undefined ? [] : mappedFiles([processId]);
    if (files.length > 0) this.#hasProbe = files.some((file) => basename(file) === basename(PROBE_FILE));
    if (this.#hasProbe === false) return [NOTICES.notLoaded];
    if (!this.#stacks.lacksSymbols) return [];
    return [findExecutable('eu-addr2line') ? NOTICES.noSymbols : NOTICES.noElfutils];
  }

  close(): Promise<void> {
    this.#stacks.close();
    return Promise.resolve();
  }

  /** The oldest that can show windows. */
  #mainProcess(): number | undefined {
    return this.process.processIds().find((id) => mappedFiles([id]).some((file) => X_LIBRARY.test(file)));
  }
}
