import { stateHash } from './effects.ts';
import type { Start } from './launcher.ts';
import { TestOver } from './observer.ts';
import type { View } from './view.ts';

/** A start of the program, with its set-up steps, that was made before its test was asked for. */
export class SpareStart {
  readonly #start: Start;
  readonly #readyAt = performance.now();
  readonly #view: View;
  readonly #unfinished: string[];
  readonly #findings: number;

  constructor(start: Start) {
    this.#start = start;
    this.#view = start.observer.view;
    this.#unfinished = start.observer.unfinished;
    this.#findings = start.observer.findings.length;
  }

  /** Gives nothing if it has failed, or come to offer other events, while it waited. */
  async take(askedAt: number): Promise<Start | undefined> {
    const { observer, began, hits = [] } = this.#start;
    if (askedAt <= this.#readyAt) return { ...this.#start, aheadMs: askedAt - began };
    try {
      await observer.look();
    } catch (error) {
      if (error instanceof TestOver) return undefined;
      throw error;
    }
    if (observer.findings.length > this.#findings || stateHash(observer.view) !== stateHash(this.#view))
      return undefined;
    const laterHits = (await observer.target.hits?.()) ?? [];
    const aheadMs = this.#readyAt - began;
    return {
      ...this.#start,
      began: askedAt - aheadMs,
      aheadMs,
      hits: [...hits, ...laterHits],
      aged:
        laterHits.length > 0 ||
        observer.view !== this.#view ||
        this.#unfinished.some((id) => !observer.unfinished.includes(id)),
    };
  }
}
