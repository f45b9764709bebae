export const STATUS = { nothingFailed: 0, failuresFound: 1, couldNot: 2 } as const;

/** What a command has to say. Only one of `json` and `text` is printed. */
export interface Outcome {
  /** `nothingFailed` when absent. */
  status?: (typeof STATUS)[keyof typeof STATUS];
  json: object;
  text: string;
}

/** A command as it was typed. */
export interface Invocation<Options> {
  operands: string[];
  options: Options & { store?: string };
  /** The words after `--`. */
  command: string[];
}

export type Action<Options> = (invocation: Invocation<Options>) => Outcome | Promise<Outcome>;
