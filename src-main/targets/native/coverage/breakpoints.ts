import { join } from 'node:path';
import type { Program } from '../../../model/program.ts';
import type { ProbeHits } from '../../../model/test.ts';
import type { Locate } from '../binary/locate.ts';
import { BreakpointPlan } from './breakpoint-plan.ts';
import { probesOf } from './module-probes.ts';

/** What earlier starts have loaded, so that the next has its breakpoints before any of its code runs. */
const modulesByProgram = new WeakMap<Program, Set<string>>();

/** The coverage of one start's machine code. Each breakpoint fires once, and costs nothing after that. */
export class Breakpoints {
  readonly #folder: string;
  readonly #locate: Locate;
  readonly #modules: Set<string>;
  /** What this start has been seen to load. */
  readonly #loaded = new Set<string>();
  readonly #plans = new Map<string, BreakpointPlan>();

  constructor(folder: string, program: Program, locate: Locate) {
    this.#folder = folder;
    this.#locate = locate;
    this.#modules = modulesByProgram.get(program) ?? new Set();
    modulesByProgram.set(program, this.#modules);
    for (const module of this.#modules) this.#plan(module);
  }

  /** Those that list no functions, or whose code the probe was not allowed to change. */
  get unmeasured(): string[] {
    return [...this.#loaded].filter((module) => (this.#plans.get(module)?.state ?? 'refused') === 'refused');
  }

  /** Plans breakpoints in these modules. True if the probe has yet to set some. */
  cover(modules: string[]): boolean {
    for (const module of modules) {
      this.#loaded.add(module);
      if (!this.#plans.has(module)) this.#plan(module);
    }
    return modules.some((module) => this.#plans.get(module)?.state === 'waiting');
  }

  takeHits(): ProbeHits[] {
    return [...this.#plans.values()].flatMap((plan) => plan.takeHits());
  }

  close(): void {
    for (const plan of this.#plans.values()) plan.close();
  }

  #plan(module: string): void {
    const probes = probesOf(this.#locate(module));
    if (probes.offsets.length === 0 || process.arch !== 'x64') return;
    this.#modules.add(module);
    this.#plans.set(
      module,
      new BreakpointPlan(join(this.#folder, `plan-${this.#plans.size}`), module, probes),
    );
  }
}
