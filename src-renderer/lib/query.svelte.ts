import { untrack } from 'svelte';
import type { CallName, Input, Output } from '../../src-main/studio/ipc/call-types.ts';
import { resultOf, type CallResult, type SerializedError } from '../../src-main/studio/serialized-error.ts';
import { onMessage } from './bridge.ts';
import { call } from './call.svelte.ts';

/** The latest answer to a question. The previous answer stays until the next one has come. */
export class Query<Data> {
  #result = $state.raw<CallResult<Data>>();
  #asked = 0;
  readonly #ask: () => Promise<Data>;

  constructor(ask: () => Promise<Data>) {
    this.#ask = ask;
  }

  get loading(): boolean {
    return this.#result === undefined;
  }

  get data(): Data | undefined {
    return this.#result && 'value' in this.#result ? this.#result.value : undefined;
  }

  get error(): SerializedError | undefined {
    return this.#result && 'error' in this.#result ? this.#result.error : undefined;
  }

  async refresh(): Promise<void> {
    const turn = ++this.#asked;
    const result = await resultOf(this.#ask);
    if (turn === this.#asked) this.#result = result;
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
