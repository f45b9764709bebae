import { STATUS } from './outcome.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** One Ctrl-C arrives twice when a launcher such as npm passes it on. */
const ECHO_MS = 1000;

/** Calls `stop` at the first Ctrl-C, and exits at a second. Workers end when this process does. */
export async function onInterrupt<Result>(stop: () => void, work: Promise<Result>): Promise<Result> {
  let stoppedAt: number | undefined;
  const interrupt = () => {
    if (stoppedAt === undefined) stop();
    stoppedAt ??= Date.now();
    if (Date.now() - stoppedAt > ECHO_MS) process.exit(STATUS.couldNot);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await work;
  } finally {
    // After a stop the listeners stay, so that the echo cannot cut the report short.
    if (stoppedAt === undefined) for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
