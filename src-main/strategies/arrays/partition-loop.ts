import type { EventId, Step } from '../../model/event.ts';
import type { Rule } from '../../model/rule.ts';
import type { TestResult } from '../../model/test.ts';
import { planPartition } from '../../plan/plan-partition.ts';
import { FREE, range, type Row } from '../../plan/row.ts';
import type { SizedPartition } from '../../plan/shape.ts';
import { TupleCoverage, type SavedCoverage } from '../../plan/tuple-coverage.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { isConfirmed, TRIALS_TO_CONFIRM } from '../rules/rule-learner.ts';
import type { Offer, Source } from '../source.ts';
import { experiment } from './experiment.ts';

/** While rules are still changing, a whole plan would be out of date before its tenth row. */
const ROWS_IN_A_BATCH = 8;
/** Tests in a row that cover nothing new, before the tuples that are left are given up. */
const PATIENCE = 40;
const COST_OF_A_FAILURE = 4;
const MAX_EXPERIMENTS = 2 * TRIALS_TO_CONFIRM;

/**
 * First every rule is obeyed, be it a guess or only a way round a known failure. Then the tuples that
 * this left out get their turn, under the rules that are certain.
 */
const PHASES = ['steered', 'open', 'over'] as const;

/** Plans, hears what really ran, and plans again for what one partition still lacks. */
export class PartitionLoop implements Source {
  readonly partition: SizedPartition;
  readonly #knowledge: Knowledge;
  readonly #coverage: TupleCoverage;
  readonly #ids: EventId[];
  readonly #inBatches: boolean;
  readonly #running = new Set<Row>();
  readonly #experiments = new Map<string, number>();
  #queue: Row[] = [];
  #phase = 0;
  #guesses = '[]';
  #rowsUnderGuesses = Infinity;
  #fruitless = 0;
  #experimentIsDue = true;

  /** `inBatches` never plans far ahead. That takes more rows in all, but little time for each. */
  constructor(
    partition: SizedPartition,
    knowledge: Knowledge,
    { saved, inBatches = false }: { saved?: SavedCoverage; inBatches?: boolean } = {},
  ) {
    this.partition = partition;
    this.#knowledge = knowledge;
    this.#inBatches = inBatches;
    this.#ids = [...new Set(partition.events.flatMap(({ steps }) => steps.map(({ event }) => event)))];
    this.#coverage = new TupleCoverage(partition, this.#certainRules(), saved);
  }

  get coverage(): TupleCoverage {
    this.#coverage.setRules(this.#certainRules());
    return this.#coverage;
  }

  get isOver(): boolean {
    return PHASES[this.#phase] === 'over';
  }

  /** Rows that are planned or running. */
  get rowsInHand(): number {
    return this.#queue.length + this.#running.size;
  }

  next(): Offer | undefined {
    const guesses = this.#guessedRules();
    if (JSON.stringify(guesses) !== this.#guesses) {
      this.#guesses = JSON.stringify(guesses);
      this.#rowsUnderGuesses = 0;
      this.#enter(0);
    }
    this.#experimentIsDue = !this.#experimentIsDue;
    while (!this.isOver) {
      const row =
        (this.#experimentIsDue ? this.#experiment() : undefined) ?? this.#row() ?? this.#experiment();
      if (row) return this.#offer(row);
      if (this.#running.size > 0) break;
      this.#enter(this.#phase + 1);
    }
    return undefined;
  }

  #enter(phase: number): void {
    this.#phase = phase;
    this.#queue = [];
    this.#fruitless = 0;
  }

  #certainRules(): Rule[] {
    const { context, order } = this.#knowledge;
    const confirmed = order.about(this.#ids).filter(isConfirmed);
    return [
      ...context.design.rules,
      ...this.#knowledge.quitRules(this.#ids),
      ...confirmed.map(({ rule }) => rule),
    ];
  }

  /** Every rule that is not the tester's, confirmed or not. */
  #guessedRules(): Rule[] {
    const { order, harm } = this.#knowledge;
    const steering = harm.about(this.#ids).map(({ rule }): Rule => {
      const alwaysFails = rule.kind === 'at-most' && rule.times === 0;
      return alwaysFails ? { kind: 'only', event: rule.event, position: 'last' } : rule;
    });
    return [
      ...this.#knowledge.quitRules(this.#ids),
      ...order.about(this.#ids).map(({ rule }) => rule),
      ...steering,
    ];
  }

  #row(): Row | undefined {
    if (this.#fruitless >= PATIENCE) return undefined;
    while (this.#queue[0] && this.#coverage.gain(this.#queue[0]) === 0) this.#queue.shift();
    if (this.#queue.length === 0) this.#queue = this.#plan();
    this.#rowsUnderGuesses++;
    return this.#queue.shift();
  }

  #plan(): Row[] {
    const { context, random } = this.#knowledge;
    const isSteered = PHASES[this.#phase] === 'steered';
    const rules = isSteered ? [...context.design.rules, ...this.#guessedRules()] : this.#certainRules();
    const isSettled = !this.#inBatches && this.#rowsUnderGuesses >= 2 * ROWS_IN_A_BATCH;
    return planPartition(this.partition, rules, {
      seed: random.below(2 ** 31),
      covered: this.coverage,
      pending: [...this.#running].filter(({ length }) => length === this.partition.length),
      effort: 'quick',
      ...(isSettled ? {} : { limit: ROWS_IN_A_BATCH }),
    });
  }

  #experiment(): Row | undefined {
    const { context, order, random } = this.#knowledge;
    const hypotheses = order.about(this.#ids);
    for (const doubtful of hypotheses.filter((hypothesis) => !isConfirmed(hypothesis))) {
      const key = JSON.stringify(doubtful.rule);
      const made = this.#experiments.get(key) ?? 0;
      if (made >= MAX_EXPERIMENTS) continue;
      const others = hypotheses.filter((other) => other !== doubtful).map(({ rule }) => rule);
      const rules = [...context.design.rules, ...this.#knowledge.quitRules(this.#ids), ...others];
      const row = experiment(this.partition.events, doubtful.rule, rules, random);
      this.#experiments.set(key, row ? made + 1 : made + MAX_EXPERIMENTS / 3);
      if (row) return row;
    }
    return undefined;
  }

  #offer(row: Row): Offer {
    const moves = row.map((symbol) => this.#knowledge.withValues(this.partition.events[symbol]?.steps ?? []));
    this.#running.add(row);
    return {
      steps: moves.flat(),
      origin: this.partition.name,
      onResult: (result) => {
        this.#running.delete(row);
        const performed = asPerformed(row, moves, result);
        const gain = this.#coverage.record(range(this.partition.length).map((at) => performed[at] ?? FREE));
        this.#fruitless =
          gain > 0 ? 0 : this.#fruitless + (result.ended === 'failed' ? COST_OF_A_FAILURE : 1);
      },
    };
  }
}

/**
 * The row that the program saw: what follows a skipped event really ran one position earlier.
 * An aggregate that ran in part is no symbol at all, so counting stops there.
 */
function asPerformed(row: Row, moves: Step[][], { outcomes }: TestResult): Row {
  const performed: Row = [];
  let start = 0;
  for (const [position, symbol] of row.entries()) {
    const length = moves[position]?.length ?? 0;
    const done = outcomes.slice(start, (start += length)).filter((outcome) => outcome === 'done').length;
    if (done === length) performed.push(symbol);
    else if (done > 0) break;
  }
  return performed;
}
