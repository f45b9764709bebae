import { once } from 'node:events';
import { CALL_EVERY_MS, rollCall, type RollCall, RUNS, SILENT_CALLS } from './messages.ts';
import type { Notify, Post } from './post.ts';
import { type Offer, Shift } from './shift.ts';

interface Heard {
  shift: Shift;
  silentCalls: number;
}

/** Works for one run after another until `signal` aborts. Resolves with the number of runs that it joined. */
export async function serveQueue(post: Post, offer: Offer, notify: Notify, signal: AbortSignal) {
  const runs = new Map<string, Heard>();
  let joined = 0;
  let joining = false;

  async function join(call: RollCall): Promise<void> {
    joining = true;
    const build = await offer.build();
    joining = false;
    if (signal.aborted) return;
    const shift = new Shift(post, offer, build, call);
    runs.set(call.run, { shift, silentCalls: 0 });
    shift.reply();
    joined += Number(shift.isAtWork);
    notify(shift.isAtWork ? 'Joined a run.' : 'Refused by a run: it tests another build of the program.');
  }

  async function leave(run: string, { shift }: Heard, why: string): Promise<void> {
    runs.delete(run);
    if (shift.isAtWork) notify(why);
    await shift.end();
    await post.forget(run);
  }

  await post.listen(RUNS, rollCall, (call) => {
    const heard = runs.get(call.run);
    if (call.over) {
      if (heard) void leave(call.run, heard, 'The run has ended.');
    } else if (heard) {
      heard.silentCalls = 0;
      heard.shift.reply();
    } else if (!joining && !runs.values().some(({ shift }) => shift.isAtWork)) {
      void join(call);
    }
  });
  const timer = setInterval(() => {
    for (const [run, heard] of runs) {
      if (++heard.silentCalls > SILENT_CALLS) void leave(run, heard, 'The run has gone silent.');
    }
  }, CALL_EVERY_MS);

  notify('Waiting for a run.');
  if (!signal.aborted) await once(signal, 'abort');
  clearInterval(timer);
  const shifts = Array.from(runs.values(), ({ shift }) => shift);
  runs.clear();
  await Promise.all(shifts.map((shift) => shift.end()));
  return joined;
}
