import type { Rule } from '../../model/rule.ts';
import { isLegal } from '../../plan/legality.ts';
import { planPartition } from '../../plan/plan-partition.ts';
import { FREE, range, type Row } from '../../plan/basics/row.ts';
import type { SizedPartition } from '../../plan/basics/shape.ts';
import { TupleCoverage, type SavedCoverage } from '../../plan/tuple-coverage.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { isConfirmed, TRIALS_TO_CONFIRM } from '../rules/rule-learner.ts';
import type { GeneratedTest, Source } from '../sources/source.ts';
import { experiment } from './experiment.ts';
import { SkipPredictor } from './skip-predictor.ts';
import { repairRow } from './repair-row.ts';
import { PartitionRules } from './partition-rules.ts';
import { outcomesOf } from './row-outcomes.ts';

/** While rules are still changing, a whole plan would be out of date before its tenth row. */
const ROWS_IN_A_BATCH = 8;
/** Tests in a row that cover nothing new, before the tuples that are left are given up. */
const PATIENCE = 32;
const COST_OF_A_FAILURE = 4;
const MAX_EXPERIMENTS = 2 * TRIALS_TO_CONFIRM;

/**
 * First every rule is obeyed, be it a guess or only a way round a known failure. Then the tuples that
 * this left out get their turn, under the rules that are certain.
 */
type Phase = 'steered' | 'open' | 'over';

/** Plans, hears what really ran, and plans again for what one partition still lacks. */
export class PartitionLoop implements Source {
  readonly partition: SizedPartition;
  readonly #knowledge: Knowledge;
  readonly #rules: PartitionRules;
  readonly #coverage: TupleCoverage;
  readonly #skips: SkipPredictor;
  readonly #inBatches: boolean;
  readonly #running = new Set<Row>();
  readonly #experiments = new Map<string, number>();
  #queue: Row[] = [];
  #phase: Phase = 'steered';
  #lastRules: string;
  #rowsSinceRulesChanged = Infinity;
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
    this.#rules = new PartitionRules(partition.events, knowledge);
    this.#lastRules = JSON.stringify(this.#rules.given);
    this.#coverage = new TupleCoverage(partition, this.#rules.certain, saved);
    this.#skips = new SkipPredictor((symbol) => this.#rules.influencesOn(symbol));
  }

  get coverage(): TupleCoverage {
    this.#coverage.setRules(this.#rules.certain);
    return this.#coverage;
  }

  get isOver(): boolean {
    return this.#phase === 'over';
  }

  /** Rows that are planned or running. */
  get rowsInHand(): number {
    return this.#queue.length + this.#running.size;
  }

  next(): GeneratedTest | undefined {
    const rules = JSON.stringify(this.#rules.all);
    if (rules !== this.#lastRules) {
      this.#lastRules = rules;
      this.#rowsSinceRulesChanged = 0;
      this.#enter('steered');
    }
    this.#experimentIsDue = !this.#experimentIsDue;
    while (!this.isOver) {
      const row =
        (this.#experimentIsDue ? this.#experiment() : undefined) ?? this.#row() ?? this.#experiment();
      if (row) return this.#test(row);
      if (this.#running.size > 0) break;
      this.#enter(this.#phase === 'steered' ? 'open' : 'over');
    }
    return undefined;
  }

  #enter(phase: Phase): void {
    this.#phase = phase;
    this.#queue = [];
    this.#fruitless = 0;
  }

  #row(): Row | undefined {
    if (this.#fruitless >= PATIENCE) return undefined;
    const rules = this.#phase === 'steered' ? this.#rules.all : this.#rules.certain;
    const { coverage } = this;
    while (this.#queue[0] && coverage.gain(this.#queue[0]) === 0) this.#queue.shift();
    if (this.#queue.length === 0) this.#queue = this.#plan(rules);
    this.#rowsSinceRulesChanged++;
    const row = this.#queue.shift();
    return row && !this.#inBatches ? this.#repaired(row, rules) : row;
  }

  #plan(rules: Rule[]): Row[] {
    const isSettled = !this.#inBatches && this.#rowsSinceRulesChanged >= 2 * ROWS_IN_A_BATCH;
    return planPartition(this.partition, rules, {
      seed: this.#knowledge.random.below(2 ** 31),
      covered: this.#coverage,
      pending: [...this.#running].filter(({ length }) => length === this.partition.length),
      effort: 'quick',
      ...(isSettled ? {} : { limit: ROWS_IN_A_BATCH }),
    });
  }

  #repaired(row: Row, rules: Rule[]): Row {
    if (this.#skips.likely(row).length === row.length) return row;
    const { events } = this.partition;
    const scoring = {
      symbols: events.length,
      worth: (other: Row) => this.#coverage.gain(this.#fitted(this.#skips.likely(other))),
      isLegal: (other: Row) =>
        isLegal(
          other.flatMap((symbol) => events[symbol] ?? []),
          rules,
        ),
    };
    return repairRow(row, scoring, this.#knowledge.random);
  }

  #experiment(): Row | undefined {
    const { hypotheses, given } = this.#rules;
    for (const doubtful of hypotheses.filter((hypothesis) => !isConfirmed(hypothesis))) {
      const key = JSON.stringify(doubtful.rule);
      const made = this.#experiments.get(key) ?? 0;
      if (made >= MAX_EXPERIMENTS) continue;
      const others = hypotheses.filter((other) => other !== doubtful).map(({ rule }) => rule);
      const row = experiment(
        { events: this.partition.events, doubtful: doubtful.rule, others, given },
        this.#knowledge.random,
      );
      this.#experiments.set(key, made + (row ? 1 : MAX_EXPERIMENTS / 3));
      if (row) return row;
    }
    return undefined;
  }

  #test(row: Row): GeneratedTest {
    const moves = row.map((symbol) => this.#knowledge.withValues(this.partition.events[symbol]?.steps ?? []));
    this.#running.add(row);
    const steps = moves.flat();
    return {
      steps,
      options: { unbroken: steps.length },
      origin: this.partition.name,
      onResult: (result) => {
        this.#running.delete(row);
        const outcomes = outcomesOf(row, moves, result);
        this.#skips.record(outcomes);
        // What follows a skipped event really ran one position earlier, and is counted there.
        const gain = this.#coverage.record(
          this.#fitted(outcomes.filter(({ ran }) => ran).map((t) => t.symbol)),
        );
        const cost = result.ended === 'failed' ? COST_OF_A_FAILURE : 1;
        this.#fruitless = gain > 0 ? 0 : this.#fruitless + cost;
      },
    };
  }

  #fitted(symbols: number[]): Row {
    return range(this.partition.length).map((position) => symbols[position] ?? FREE);
  }
}
