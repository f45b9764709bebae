import type { CallName, Control, Input, Output, Update } from '../../src-main/studio/ipc/call-types.ts';
import type { CallResult } from '../../src-main/studio/serialized-error.ts';
import { UserError } from '../../src-main/model/user-error.ts';
import { bridge, onMessage } from './bridge.ts';

export interface RunningCall<Name extends CallName> {
  /** Rejects with a `UserError`. */
  done: Promise<Output<Name>>;
  control: (control: Control<Name>) => void;
  stop: () => void;
}

/** Starts a call of the contract that can be followed, steered and stopped. */
export function start<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  onUpdate?: (update: Update<Name>) => void,
): RunningCall<Name> {
  const id = crypto.randomUUID();
  const { promise, resolve } = Promise.withResolvers<CallResult>();
  const stopListening = onMessage((message) => {
    if (message.type === 'update' && message.id === id) onUpdate?.(message.update as Update<Name>);
    if (message.type === 'end' && message.id === id) resolve(message.result);
  });
  // Svelte's reactive proxies cannot be sent as they are.
  bridge.send({ type: 'call', id, name, input: $state.snapshot<unknown>(input) });
  return {
    done: promise.then((result) => {
      stopListening();
      if ('value' in result) return result.value as Output<Name>;
      throw new UserError(result.error.message, result.error.remedy, result.error.output);
    }),
    control: (control) => {
      bridge.send({ type: 'control', id, control });
    },
    stop: () => {
      bridge.send({ type: 'stop', id });
    },
  };
}

/** Makes a call of the contract. A failure that nobody catches is shown to the tester as a warning. */
export function call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  return start(name, input).done;
}
