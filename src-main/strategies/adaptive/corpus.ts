import type { EventId, Step } from '../../model/event.ts';
import type { TestResult } from '../../model/test.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import type { CorpusEntry } from '../knowledge/memory.ts';
import { drawOne } from '../sources/draw.ts';
import type { TestBuilder } from '../sources/test-builder.ts';

const MAX_ENTRIES = 200;
const MAX_STEPS = 10;
/** Most often only the last steps mattered. */
const LENGTHS = [3, 3, 4, MAX_STEPS];

/** The sequences that reached new code with a well-tried event: a state that was new once may have more behind it. */
export class Corpus {
  readonly #knowledge: Knowledge;
  /** The events that have yet to be tried straight after each entry. */
  readonly #followers = new WeakMap<CorpusEntry, EventId[]>();
  #entries: CorpusEntry[];

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
    this.#entries = structuredClone(knowledge.lessons?.corpus ?? []);
  }

  /** An entry's last steps, and another event straight after them. */
  write(builder: TestBuilder): void {
    const { random, index, stats } = this.#knowledge;
    const entry = drawOne(this.#entries, ({ worth }) => worth ** 2, random);
    if (!entry) return;
    const due = this.#followers.get(entry) ?? [];
    const window = index.get(entry.steps.at(-1)?.event ?? '')?.window ?? '';
    if (due.length === 0) {
      const quick = index.eventsIn(window).filter((event) => random.fraction() < stats.weight(event));
      due.push(...random.shuffled(quick).map(({ id }) => id));
    }
    this.#followers.set(entry, due);
    entry.worth *= 0.99;
    const next = due.splice(-1).map((event) => ({ event }));
    for (const step of [...entry.steps.slice(-random.pick(LENGTHS)), ...next]) builder.add(step);
  }

  /** `withNewCode` has the indexes of planned steps. */
  record(steps: Step[], { outcomes }: TestResult, withNewCode: number[]): void {
    for (const planned of withNewCode) {
      const done = steps.filter((_, index) => index <= planned && outcomes[index] === 'done');
      // An event that does something new on its twentieth use has met a rare state. On its first, it has not.
      const worth = Math.log2(this.#knowledge.stats.of(steps[planned]?.event ?? '').uses);
      if (worth >= 2) this.#entries.push({ steps: done.slice(-MAX_STEPS), worth });
    }
    this.#entries = this.#entries.sort((a, b) => b.worth - a.worth).slice(0, MAX_ENTRIES);
  }

  save(): CorpusEntry[] {
    return structuredClone(this.#entries);
  }
}
