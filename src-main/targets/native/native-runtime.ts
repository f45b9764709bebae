import { existsSync, readlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { findExecutable } from '../../desktop/executable.ts';
import { mappedFiles } from '../../desktop/mapped-files.ts';
import type { ProgramProcess, SpawnOptions } from '../../desktop/sandbox.ts';
import type { Finding } from '../../model/finding.ts';
import type { ProbeHits } from '../../model/test.ts';
import type { Runtime } from '../runtime.ts';
import type { LaunchContext } from '../target.ts';
import { Breakpoints } from './coverage/breakpoints.ts';
import { PythonProbes } from './coverage/python-probes.ts';
import { installProbe } from './install-probe.ts';
import { locatorFor } from './binary/locate.ts';
import { NativeStacks } from './native-stacks.ts';
import { isOwnModule } from './binary/own-modules.ts';
import { PROBE_FILE } from './binary/probe-file.ts';
import { signalProbe } from './signal-probe.ts';

const X_LIBRARY = /\/lib(xcb|X11)\.so/;
/** Listing a process's modules is too dear for every step. */
const LIST_MODULES_EVERY_MS = 2000;

const LACK = 'so crashes have no stacks and machine code has no coverage';
const NOTICES = {
  notBuilt: `There is no native probe for this processor (${process.arch}), ${LACK}. Build Rummage on this machine.`,
  notLoaded: `The program did not load Rummage's probe, ${LACK}. It is linked statically, or its start script replaces LD_PRELOAD.`,
  noElfutils: 'Native stacks have no function names without elfutils. Run: sudo apt install elfutils',
  noSymbols:
    "The program has no debug symbols, so its stacks give offsets in place of lines and of most names. Build it with -g, or install its debug package: on Debian and Ubuntu, the package's name with -dbgsym.",
  unmeasured: (module: string) =>
    `There is no coverage of ${module}. That needs x86-64, unwind tables in the file, and a system that lets a process change its own code.`,
};
const BLOCKED_BREAKPOINT = {
  reason: 'probe',
  explanation:
    'A thread that blocks every signal met a breakpoint for coverage. Set RUMMAGE_COVERAGE to off under target.environment.',
} as const;

/** A program in machine code or Python, watched through a probe that it preloads. Nothing traces it. */
export class NativeRuntime implements Runtime {
  readonly process: ProgramProcess;
  readonly #stacks: NativeStacks;
  #coverage: { breakpoints: Breakpoints; python: PythonProbes } | undefined;
  #hasProbe: boolean | undefined;
  #listModulesAt = 0;
  #isClosed = false;

  /** `options` are what the source of widgets needs the program started with. */
  constructor({ program, sandbox, coverage }: LaunchContext, options: SpawnOptions = {}) {
    const { folder, environment } = installProbe(sandbox, { ...program.environment, ...options.environment });
    const locate = locatorFor(sandbox);
    this.#stacks = new NativeStacks(join(folder, 'stacks'), locate);
    if (coverage && environment.RUMMAGE_COVERAGE !== 'off')
      this.#coverage = {
        breakpoints: new Breakpoints(folder, program, locate),
        python: new PythonProbes(folder, locate),
      };
    this.process = sandbox.spawn({
      ...options,
      environment,
      readable: [...(options.readable ?? []), PROBE_FILE],
    });
  }

  async sampleHang(): Promise<void> {
    const main = this.#mainProcess();
    if (main) await this.#stacks.sample(main.id);
  }

  addStack(finding: Finding): Finding {
    const { exit } = this.process;
    const told = this.#stacks.addTo(finding, exit);
    // The probe hears every trap but one that the kernel turns into a kill.
    const isUnheard = told.origin === 'process' && exit?.signal === 'SIGTRAP' && told.stack === '';
    return isUnheard && this.#coverage && this.#hasProbe
      ? { ...told, suppression: BLOCKED_BREAKPOINT }
      : told;
  }

  hits(): Promise<ProbeHits[]> {
    if (Date.now() >= this.#listModulesAt) this.#listModules();
    const { breakpoints, python } = this.#coverage ?? {};
    return Promise.resolve([...(breakpoints?.takeHits() ?? []), ...(python?.takeHits() ?? [])]);
  }

  notices(): string[] {
    if (!existsSync(PROBE_FILE)) return [NOTICES.notBuilt];
    if (this.#hasProbe === false) return [NOTICES.notLoaded];
    const notices = this.#coverage?.breakpoints.unmeasured.map(NOTICES.unmeasured) ?? [];
    if (!this.#stacks.lacksSymbols) return notices;
    return [...notices, findExecutable('eu-addr2line') ? NOTICES.noSymbols : NOTICES.noElfutils];
  }

  close(): Promise<void> {
    // A restart that fails or is stopped closes its target twice, and a descriptor may be another file's by then.
    if (!this.#isClosed) this.#stacks.close();
    this.#isClosed = true;
    this.#coverage?.breakpoints.close();
    this.#coverage?.python.close();
    this.#coverage = undefined;
    return Promise.resolve();
  }

  /** The first start shows which modules are the program's own, and plug-ins come at any time. */
  #listModules(): void {
    const main = this.#mainProcess();
    if (!main) return;
    const { id, executable, files } = main;
    this.#listModulesAt = Date.now() + LIST_MODULES_EVERY_MS;
    this.#hasProbe = files.some((file) => basename(file) === basename(PROBE_FILE));
    const own = files.filter((file) => isOwnModule(file, executable));
    if (this.#hasProbe && this.#coverage?.breakpoints.cover(own)) signalProbe(id, 'set-breakpoints');
  }

  /** The oldest that can show windows. */
  #mainProcess(): { id: number; executable: string; files: string[] } | undefined {
    for (const id of this.process.processIds()) {
      const files = mappedFiles([id]);
      if (!files.some((file) => X_LIBRARY.test(file))) continue;
      try {
        return { id, files, executable: readlinkSync(`/proc/${id}/exe`) };
      } catch {
        // It has just ended.
      }
    }
    return undefined;
  }
}
