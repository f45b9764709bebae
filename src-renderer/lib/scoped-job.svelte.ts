import type { Input, NameOf, Output, Update, Control } from '../../src-main/studio/ipc/call-types.ts';
import { resultOf, type SerializedError } from '../../src-main/studio/serialized-error.ts';
import { start, type RunningCall } from './call.svelte.ts';

/** For a component's script. A job that is stopped when it is started again or the component goes. */
export class ScopedJob<Name extends NameOf<'job'>> {
  result = $state.raw<Output<Name>>();
  error = $state.raw<SerializedError>();
  #call = $state.raw<RunningCall<Name>>();
  readonly #name: Name;

  constructor(name: Name) {
    this.#name = name;
    $effect(() => () => this.stop());
  }

  get running(): boolean {
    return this.#call !== undefined;
  }

  async run(input: Input<Name>, onUpdate?: (update: Update<Name>) => void): Promise<void> {
    this.reset();
    const call = start(this.#name, input, (update) => {
      if (this.#call === call) onUpdate?.(update);
    });
    this.#call = call;
    const result = await resultOf(() => call.done);
    if (this.#call !== call) return;
    this.#call = undefined;
    if ('value' in result) this.result = result.value;
    else this.error = result.error;
  }

  control(control: Control<Name>): void {
    this.#call?.control(control);
  }

  /** Asks it to end. What it still reports is heard. */
  stop(): void {
    this.#call?.stop();
  }

  /** Stops it and forgets it. */
  reset(): void {
    this.stop();
    this.#call = this.result = this.error = undefined;
  }
}
