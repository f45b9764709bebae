import type { Answer } from './answer-page.ts';

/** How long work on an outdated input may go on. Starting a new worker costs about as much. */
const PATIENCE_MS = 250;

/** For a component's script. Keeps a value up to date with its input, worked out by a Web Worker. */
export class OffThread<Input, Output> {
  /** The previous value stays until the next has come. */
  value = $state.raw<Output>();
  pending = $state(true);
  readonly #start: () => Worker;
  #worker: Worker | undefined;
  #busy = false;
  #next: Input | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The worker's module calls `answerPage`. Nothing is asked while the input is undefined. */
  constructor(start: () => Worker, input: () => Input | undefined) {
    this.#start = start;
    $effect(() => {
      const next = input();
      if (next !== undefined) this.#ask(next);
    });
    $effect(() => () => this.#stop());
  }

  #ask(input: Input): void {
    this.#next = input;
    this.pending = true;
    if (!this.#busy) {
      this.#send();
      return;
    }
    this.#timer ??= setTimeout(() => {
      this.#stop();
      this.#send();
    }, PATIENCE_MS);
  }

  #send(): void {
    clearTimeout(this.#timer);
    if (!this.#worker) {
      this.#worker = this.#start();
      this.#worker.onmessage = ({ data }: MessageEvent<Answer<Output>>) => this.#hear(data);
    }
    this.#worker.postMessage(this.#next);
    [this.#busy, this.#next, this.#timer] = [true, undefined, undefined];
  }

  #hear(answer: Answer<Output>): void {
    const isCurrent = this.#next === undefined;
    if (answer !== 'done') {
      if (isCurrent) this.value = answer.value;
      return;
    }
    this.#busy = false;
    if (isCurrent) this.pending = false;
    else this.#send();
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
