import { untrack } from 'svelte';
import type { CallName, Input, Output } from '../../src-main/studio/ipc/call-types.ts';
import { outcomeOf, type Outcome, type SerializedError } from '../../src-main/studio/serialized-error.ts';
import { onMessage } from './bridge.ts';
import { call } from './call.svelte.ts';

/** The latest answer to a question. The previous answer stays until the next one has come. */
export class Query<Data> {
  #outcome = $state.raw<Outcome<Data>>();
  #asked = 0;
  readonly #ask: () => Promise<Data>;

  constructor(ask: () => Promise<Data>) {
    this.#ask = ask;
  }

  get loading(): boolean {
    return this.#outcome === undefined;
  }

  get data(): Data | undefined {
    return this.#outcome && 'value' in this.#outcome ? this.#outcome.value : undefined;
  }

  get error(): SerializedError | undefined {
    return this.#outcome && 'error' in this.#outcome ? this.#outcome.error : undefined;
  }

  async refresh(): Promise<void> {
    const turn = ++this.#asked;
    const outcome = await outcomeOf(this.#ask);
    if (turn === this.#asked) this.#outcome = outcome;
  }
}

/** For a component's script. Asks again whenever the input changes, or the store under the call does. */
export function query<Name extends CallName>(name: Name, input: () => Input<Name>): Query<Output<Name>> {
  const result = new Query(() => call(name, untrack(input)));
  const key = $derived(JSON.stringify([input()]));
  $effect.pre(() => {
    if (key) void result.refresh();
    return onMessage((message) => {
      if (message.type === 'stale' && message.names.includes(name)) void result.refresh();
    });
  });
  return result;
}
