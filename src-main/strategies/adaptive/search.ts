import type { EventId, Step } from '../../model/event.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { alsoHeardBy, type GeneratedTest } from '../sources/source.ts';
import { TestBuilder } from '../sources/test-builder.ts';
import { Commands } from './commands.ts';
import type { Corpus } from './corpus.ts';
import { DocumentWork } from './document-work.ts';
import { EventRanking } from './event-ranking.ts';
import { ShortSequences } from './short-sequences.ts';
import { TimeShares } from './time-shares.ts';

/** A longer test is slow to shrink, and its late steps are planned on old news. */
const STEPS = { least: 60, most: 400 };
/** Some faults wait for the program to end, or hide behind a known crash. But the next start will be a cold one. */
const LAST_STEP_CHANCE = 0.15;
/** A hang is not free even at the end of a test. */
const MAX_LAST_STEP_MS = 1000;

/** Fills tests up, until their steps are worth the start that they cost. */
export class Search {
  /** The share of the events that had hardly been tried when the last test was made. */
  freshness = 1;
  readonly #knowledge: Knowledge;
  readonly #corpus: Corpus;
  readonly #commands: Commands;
  readonly #sequences: ShortSequences;
  readonly #shares = new TimeShares<'commands' | 'sequences' | 'corpus'>();
  /** How often each event is in tests that are still running. */
  readonly #pending = new Map<EventId, number>();

  constructor(knowledge: Knowledge, corpus: Corpus) {
    this.#knowledge = knowledge;
    this.#corpus = corpus;
    this.#commands = new Commands(knowledge);
    this.#sequences = new ShortSequences(knowledge);
  }

  continued(opening: GeneratedTest): GeneratedTest {
    const { index, stats, tuning, context } = this.#knowledge;
    const builder = new TestBuilder(this.#knowledge);
    const isWhole = builder.copy(opening.steps);
    const last = index.get(builder.steps.at(-1)?.event ?? '');
    const targetMs = tuning.stepsToStart * stats.startMs;
    // The opening's source takes a test that is cut short for one that ended early.
    const steps =
      !isWhole || (last && index.endsTest(last)) ? builder.steps : this.#filled(builder, targetMs);

    this.#count(steps, 1);
    // A test may meet steps far slower than was foreseen. Near the end, the run sets a shorter limit of its own.
    const timeLimitMs = stats.startMs + 3 * Math.max(targetMs, builder.ms);
    const options = { ...opening.options, ...(timeLimitMs < context.timeLeftMs() && { timeLimitMs }) };
    return alsoHeardBy({ ...opening, steps, options }, (result, withNewCode) => {
      this.#count(steps, -1);
      this.#corpus.record(steps, result, withNewCode);
    });
  }

  #filled(builder: TestBuilder, targetMs: number): Step[] {
    const { index, random, tuning } = this.#knowledge;
    const documents = index.events.flatMap(({ openings = [] }) => openings);
    if (documents.length > 0 && random.fraction() < tuning.openingFile) builder.copy(random.pick(documents));
    this.#count(builder.steps, 1);
    const ranking = new EventRanking(this.#knowledge, this.#pending);
    this.#count(builder.steps, -1);
    this.freshness = ranking.freshness;
    const work =
      random.fraction() < tuning.documentTests ? new DocumentWork(this.#knowledge, builder) : undefined;
    const writers = {
      commands: () => {
        const event = ranking.take(builder.screen);
        if (event) this.#commands.write(event, builder, work);
      },
      sequences: () => this.#sequences.write(builder),
      corpus: () => this.#corpus.write(builder),
    };
    const shares: [keyof typeof writers, number][] = [
      ['commands', 1 + tuning.freshCommands * ranking.freshness],
      ['sequences', tuning.shortSequences],
      ['corpus', tuning.corpus],
    ];
    const hasRoom = () => builder.length < (builder.ms < targetMs ? STEPS.most : STEPS.least);
    for (let turns = 0; turns < STEPS.most && hasRoom(); turns++) {
      this.#shares.turn(shares, (part) => {
        const { ms, length } = builder;
        writers[part]();
        // A command that was left out has had its turn, or the others would get all of it.
        return builder.length > length || part === 'commands' ? Math.max(1, builder.ms - ms) : undefined;
      });
    }
    return builder.finish(this.#lastStep(builder));
  }

  #lastStep(builder: TestBuilder): Step | undefined {
    const { index, stats, random } = this.#knowledge;
    const quitting = index.events.filter((event) => index.endsTest(event)).map(({ id }) => ({ event: id }));
    const steps = [...quitting, ...builder.postponed].filter(
      ({ event }) => stats.costMs(event) < MAX_LAST_STEP_MS,
    );
    const isDue = builder.length === 0 || random.fraction() < LAST_STEP_CHANCE;
    return isDue && steps.length > 0 ? random.pick(steps) : undefined;
  }

  #count(steps: Step[], change: number): void {
    for (const { event } of steps) this.#pending.set(event, (this.#pending.get(event) ?? 0) + change);
  }
}
