import type { Jobs } from '../library/views/job.ts';
import type { Library } from '../library/library.ts';
import { onInterrupt } from './on-interrupt.ts';
import { ProgressDisplay } from './progress-display.ts';

/** Runs a job with its progress on stderr, and stops it at Ctrl-C. */
export async function followJob<Kind extends keyof Jobs>(
  library: Library,
  kind: Kind,
  input: Jobs[Kind]['input'],
) {
  const display = new ProgressDisplay();
  const job = library.start(kind, input, (event) => display.show(event));
  const stop = () => {
    job.stop();
    display.say('Stopping. Finished results are kept.');
  };
  try {
    return await onInterrupt(stop, job.done);
  } finally {
    display.clear();
  }
}
