import { once } from 'node:events';
import { Membership, type WorkerMachine } from './membership.ts';
import {
  ANNOUNCE_EVERY_MS,
  announcement,
  type Announcement,
  cancellation,
  CANCELLATIONS,
  MAX_MISSED,
  RUNS,
} from './messages.ts';
import type { Notify, RedisTransport } from './transport.ts';

interface KnownRun {
  membership: Membership;
  missed: number;
}

/** Works for one run after another until `signal` aborts. Resolves with the number of runs that it joined. */
export async function serveQueue(
  transport: RedisTransport,
  machine: WorkerMachine,
  notify: Notify,
  signal: AbortSignal,
) {
  const runs = new Map<string, KnownRun>();
  let leaving: Promise<unknown> = Promise.resolve();
  let joined = 0;
  let joining = false;

  async function join(about: Announcement): Promise<void> {
    joining = true;
    const build = await machine.build();
    joining = false;
    if (signal.aborted) return;
    const membership = new Membership(transport, machine, build, about);
    runs.set(about.run, { membership, missed: 0 });
    membership.reply();
    joined += Number(membership.isAccepted);
    notify(
      membership.isAccepted ? 'Joined a run.' : 'Refused by a run: it tests another build of the program.',
    );
  }

  function leave(run: string, why: 'ended' | 'gone silent' | undefined): void {
    const membership = runs.get(run)?.membership;
    runs.delete(run);
    if (why && membership?.isAccepted) notify(`The run has ${why}.`);
    leaving = Promise.all([leaving, membership?.end(why === 'ended')]);
  }

  await transport.subscribe(CANCELLATIONS, cancellation, ({ jobId }) => {
    for (const { membership } of runs.values()) membership.cancel(jobId);
  });
  await transport.subscribe(RUNS, announcement, (about) => {
    const known = runs.get(about.run);
    if (about.over) {
      leave(about.run, 'ended');
    } else if (known) {
      known.missed = 0;
      known.membership.reply();
    } else if (!joining && !runs.values().some(({ membership }) => membership.isAccepted)) {
      void join(about);
    }
  });
  const timer = setInterval(() => {
    for (const [run, known] of runs) if (++known.missed > MAX_MISSED) leave(run, 'gone silent');
  }, ANNOUNCE_EVERY_MS);

  notify('Waiting for a run.');
  if (!signal.aborted) await once(signal, 'abort');
  clearInterval(timer);
  for (const run of runs.keys()) leave(run, undefined);
  await leaving;
  return joined;
}
