import { isOpen } from '../bugs/status.ts';
import type { JobEvent, JobProgress } from '../library/views/job.ts';
import type { Phase } from '../model/run.ts';
import { plainText } from '../report/plain-text.ts';
import { counted, coveredCode } from '../report/wording.ts';

const PHASES: Record<Phase, string> = {
  starting: 'Starting the program',
  retrying: 'Retrying known bugs',
  exploring: 'Exploring',
  testing: 'Testing',
  shrinking: 'Shrinking and confirming',
};
const CLEAR_LINE = '\r\u001b[K';
/** In a log, lines come this often at first, and ever more rarely in a long run. */
const LOG_EVERY_MS = 10_000;
const LOG_SHARE = 0.1;
const MESSAGE_WIDTH = 160;

function clock(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .map((part) => String(part).padStart(2, '0'))
    .join(':')
    .replace(/^00:/, '')
    .replace(/^0/, '');
}

function describe({ phase, leftMs, modelEvents, totals }: JobProgress): string {
  const facts = [
    PHASES[phase],
    leftMs > 0 && `${clock(leftMs)} left`,
    phase === 'exploring' && counted(modelEvents, 'event'),
    totals.tests > 0 && counted(totals.tests, 'test'),
    totals.coverage && coveredCode(totals.coverage),
    totals.bugs > 0 && counted(totals.bugs, 'bug'),
  ];
  return facts.filter(Boolean).join(' · ');
}

/** One line that is rewritten on a terminal, and a line now and then in a log. */
export class ProgressDisplay {
  readonly #stream = process.stderr;
  readonly #rewrites = this.#stream.isTTY && process.env.TERM !== 'dumb';
  readonly #bugsTold = new Set<number>();
  #logged: JobProgress | undefined;

  show(event: JobEvent): void {
    if (event.type === 'progress') this.#showProgress(event.progress);
    if (event.type === 'notice') this.say(event.text);
    if (event.type === 'bug' && isOpen(event.bug) && !this.#bugsTold.has(event.bug.id)) {
      this.#bugsTold.add(event.bug.id);
      this.say(
        `${event.bug.status === 'known' ? 'Still there' : 'Found'}: ${plainText(event.bug.message, MESSAGE_WIDTH)}`,
      );
    }
  }

  say(text: string): void {
    this.clear();
    this.#stream.write(plainText(text) + '\n');
  }

  clear(): void {
    if (this.#rewrites) this.#stream.write(CLEAR_LINE);
  }

  #showProgress(progress: JobProgress): void {
    if (this.#rewrites) {
      this.#stream.write(CLEAR_LINE + plainText(describe(progress), (this.#stream.columns || 80) - 1));
      return;
    }
    const last = this.#logged;
    const due = !last || progress.spentMs - last.spentMs >= Math.max(LOG_EVERY_MS, last.spentMs * LOG_SHARE);
    if (!due && last.phase === progress.phase) return;
    this.#logged = progress;
    this.say(describe(progress));
  }
}
