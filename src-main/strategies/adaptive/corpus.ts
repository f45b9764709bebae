import type { EventId, Step } from '../../model/event.ts';
import type { TestResult } from '../../model/test.ts';
import { drawOne } from '../sources/draw.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import type { Discovery } from '../knowledge/novelty.ts';

/** Steps that led to something new. The last of them made the discovery. */
export interface Entry {
  steps: Step[];
  worth: number;
  picks: number;
  /** The events that have been tried straight after it. */
  followers: Set<EventId>;
}

const MAX_ENTRIES = 200;
const MAX_STEPS = 80;
const ENTRIES_A_TEST = 3;
/** An entry from an earlier run has had its turns there. */
const INHERITED_WORTH = 0.5;

/** The sequences that are worth building on. */
export class Corpus {
  readonly #knowledge: Knowledge;
  #entries: Entry[];

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
    const inherited = knowledge.lessons?.corpus ?? [];
    this.#entries = bestOf(
      inherited.map(({ steps, worth }) => entryOf(steps, worth * INHERITED_WORTH)),
      MAX_ENTRIES,
    );
  }

  /** How much is waiting to be built on: about 1 for each fresh entry that reached new code. */
  get energy(): number {
    return this.#entries.reduce((sum, entry) => sum + energyOf(entry), 0);
  }

  /** The best entry is sure of its first turn. After that it takes its chance with the others. */
  pick(): Entry | undefined {
    const [best] = this.#entries;
    const entry = best?.picks === 0 ? best : drawOne(this.#entries, energyOf, this.#knowledge.random);
    if (entry) entry.picks++;
    return entry;
  }

  record(steps: Step[], { outcomes, ended, performed }: TestResult, discoveries: Discovery[]): void {
    const { stats } = this.#knowledge;
    const fatal = ended === 'completed' ? undefined : performed.at(-1)?.planned;
    const entries = discoveries.flatMap(({ planned, worth }) => {
      const event = steps[planned]?.event;
      if (event === undefined || planned === fatal || outcomes[planned] !== 'done') return [];
      stats.credit(event, worth);
      // An event that does something new on its twentieth use has met a rare state. On its first, it has not.
      const rarity = Math.log2(Math.max(1.1, stats.of(event).uses)) / 3;
      const done = steps.filter((_, index) => index <= planned && outcomes[index] === 'done');
      return [entryOf(done.slice(-MAX_STEPS), worth * rarity)];
    });
    if (entries.length === 0) return;
    this.#entries = bestOf([...this.#entries, ...bestOf(entries, ENTRIES_A_TEST)], MAX_ENTRIES);
  }

  save(): { steps: Step[]; worth: number }[] {
    return this.#entries.map(({ steps, worth }) => ({ steps, worth }));
  }
}

function entryOf(steps: Step[], worth: number): Entry {
  return { steps, worth, picks: 0, followers: new Set() };
}

function bestOf(entries: Entry[], most: number): Entry[] {
  return entries.sort((a, b) => energyOf(b) - energyOf(a)).slice(0, most);
}

/** Squared, so that one rare discovery outweighs a crowd of commonplace ones. */
function energyOf({ worth, picks }: Entry): number {
  return (worth / (1 + picks / 4)) ** 2;
}
