export type Answer<Output> = { value: Output } | 'done';

/** The worker's side of `OffThread`. Each value that the work gives replaces the one before. */
export function answerPage(work: (input: never) => Iterable<unknown>): void {
  self.onmessage = ({ data }) => {
    try {
      for (const value of work(data as never)) self.postMessage({ value } satisfies Answer<unknown>);
    } finally {
      self.postMessage('done' satisfies Answer<unknown>);
    }
  };
}
