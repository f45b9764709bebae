import { joinHandlers } from '../mine/join.ts';
import type { MinedSource } from '../mine/mined-source.ts';
import type { ModelBuilder } from '../model/model-builder.ts';
import type { ExploredProgram } from '../model/run.ts';
import { UserError } from '../model/user-error.ts';
import { endsWithin } from './clock.ts';
import type { Context } from './context.ts';

/** Mines the program's source while the program starts and is explored. A failure is only a notice. */
export class Mining {
  readonly #context: Context;
  readonly #ended: Promise<void>;
  isOver = false;
  /** Absent without a source folder, until mining ends, and if it failed. */
  source: MinedSource | undefined;

  constructor(context: Context) {
    this.#context = context;
    this.#ended = this.#mine();
  }

  /** Waits for mining, but not for so long that the tests would suffer. */
  async awaitBriefly(): Promise<void> {
    const { clock, schedule, emit } = this.#context;
    if (this.isOver || (await endsWithin(clock, schedule.allot('mining')(), this.#ended))) return;
    const text = 'Mining the source did not finish in time to guide the tests. A larger budget would let it.';
    emit({ type: 'notice', text });
  }

  /** The model as it is now, joined to the source. */
  join({ build, model: builder }: { build: string; model: ModelBuilder }): ExploredProgram {
    const model = builder.snapshot();
    const sourceFiles = Object.values(this.source?.paths ?? {});
    return { build, model, handlers: joinHandlers(this.source, model), sourceFiles };
  }

  async #mine(): Promise<void> {
    const { mine, signal, schedule, emit } = this.#context;
    const inBudget = AbortSignal.any([signal, schedule.timeUp]);
    try {
      if (mine) this.source = await mine(inBudget);
    } catch (error) {
      const remedy = error instanceof UserError ? ` ${error.remedy}` : '';
      const text = `Testing goes on without the source. ${(error as Error).message}${remedy}`;
      if (!inBudget.aborted) emit({ type: 'notice', text });
    }
    this.isOver = true;
  }
}
