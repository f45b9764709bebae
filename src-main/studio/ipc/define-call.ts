import { z } from 'zod';

/** A part of the store. A call that writes one makes the page ask again for whatever reads it. */
export type Topic = 'projects' | 'design' | 'model' | 'runs' | 'bugs' | 'theme';

interface CallOptions<Input extends z.ZodType, Control extends z.ZodType> {
  input: Input;
  /** What the page may send to a job while it runs. */
  control?: Control;
  reads?: Topic[];
  writes?: Topic[];
}

export interface CallDefinition extends Required<CallOptions<z.ZodType, z.ZodType>> {
  /** `host` is Electron's main process, `store` the one lasting backend process, and a `job` gets its own. */
  runs: 'host' | 'store' | 'job';
}

function definer<Place extends CallDefinition['runs']>(runs: Place) {
  return <Output, Update = never>() =>
    <Input extends z.ZodType, Control extends z.ZodType = z.ZodNever>(options: CallOptions<Input, Control>) =>
      ({ runs, control: z.never(), reads: [], writes: [], ...options }) as unknown as CallDefinition & {
        runs: Place;
        /** Exists only for the type checker. */
        types: {
          input: z.input<Input>;
          parsed: z.output<Input>;
          control: z.output<Control>;
          output: Output;
          update: Update;
        };
      };
}

export const hostCall = definer('host');
export const storeCall = definer('store');
export const jobCall = definer('job');
