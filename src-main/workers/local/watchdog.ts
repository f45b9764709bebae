import { cpus, loadavg } from 'node:os';

const TICK_MS = 1000;
/** On an overloaded machine a limit stretches, but by no more than this. */
const MAX_STRETCH = 4;

/** Notices work that has stopped making progress, however long it takes in all. */
export class Watchdog {
  #beats = 0;

  beat(): void {
    this.#beats++;
  }

  /** Silence is counted in ticks, not by the clock, so that a run that was itself suspended blames nobody. */
  async guard<Result>(work: Promise<Result>, limitMs: number, onStall: () => void): Promise<Result> {
    let [heard, silentMs] = [this.#beats, 0];
    const timer = setInterval(() => {
      silentMs = heard === this.#beats ? silentMs + TICK_MS : 0;
      heard = this.#beats;
      if (silentMs >= limitMs && silentMs >= limitMs * stretch()) onStall();
    }, TICK_MS);
    try {
      return await work;
    } finally {
      clearInterval(timer);
      this.beat();
    }
  }
}

function stretch(): number {
  const [load = 0] = loadavg();
  return Math.min(MAX_STRETCH, load / Math.max(1, cpus().length));
}
