import type { Rule } from '../model/rule.ts';
import { explainInfeasible, type InfeasibleTuples } from './explain-infeasible.ts';
import { Layer, layersOf } from './layer.ts';
import { LayerCoverage, type TupleCounts } from './layer-coverage.ts';
import { pairCells, type PairMap } from './pair-map.ts';
import { FREE, range, type Row } from './basics/row.ts';
import { RowSolver } from './row-solver.ts';
import { rulesAbout } from './rule-automaton.ts';
import type { SizedPartition } from './basics/shape.ts';

/** Plain JSON: a bit for each tuple, and what the bits stand for. */
export interface SavedCoverage {
  shape: string;
  layers: string[];
}

/** Which of a partition's tuples have run, which are still due, and which the rules forbid. */
export class TupleCoverage {
  readonly partition: SizedPartition;
  /** The focus subsets, then the whole partition. */
  readonly layers: LayerCoverage[];
  /** The layers, and one of pairs for the heat map where the strength is higher. */
  readonly #tracked: LayerCoverage[];
  #rules: Rule[];
  #solver: RowSolver;

  /** Throws a `UserError` if the partition is past the limits. What was saved for another partition is ignored. */
  constructor(partition: SizedPartition, rules: Rule[], saved?: SavedCoverage) {
    const { events, strength, length } = partition;
    const layers = layersOf(partition);
    const pairs = strength > 2 ? [new Layer(range(events.length), 2, length)] : [];
    this.partition = partition;
    this.#rules = [...rules];
    this.#solver = new RowSolver(events, rules, length);
    this.#tracked = [...layers, ...pairs].map((layer) => new LayerCoverage(layer, this.#solver));
    this.layers = this.#tracked.slice(0, layers.length);
    if (saved?.shape === this.#shape)
      saved.layers.forEach((bits, index) => this.#tracked[index]?.restore(bits));
  }

  get counts(): TupleCounts {
    const counts = this.layers.map((layer) => layer.counts);
    const sum = (key: keyof TupleCounts) => counts.reduce((total, each) => total + each[key], 0);
    return { total: sum('total'), feasible: sum('feasible'), covered: sum('covered') };
  }

  /** Whether these are the rules in force, leaving aside those about other events. */
  obeys(rules: Rule[]): boolean {
    const { events } = this.partition;
    return JSON.stringify(rulesAbout(events, rules)) === JSON.stringify(rulesAbout(events, this.#rules));
  }

  /** Changes what is feasible. What has run stays covered. */
  setRules(rules: Rule[]): void {
    if (this.obeys(rules)) return;
    this.#rules = [...rules];
    this.#solver = new RowSolver(this.partition.events, rules, this.partition.length);
    for (const layer of this.#tracked) layer.obey(this.#solver);
  }

  /**
   * Takes a row of indexes into the partition's events, and says how many tuples are new.
   * Given `ran`, only the positions at which it is true count.
   */
  record(row: Row, ran?: boolean[]): number {
    const performed = ran ? row.map((symbol, position) => (ran[position] ? symbol : FREE)) : row;
    const added = this.#tracked.map((layer) => layer.record(performed));
    return added.slice(0, this.layers.length).reduce((sum, count) => sum + count, 0);
  }

  /** How many missing tuples a row would cover. */
  gain(row: Row): number {
    return this.layers.reduce(
      (sum, { layer, missing }) => sum + layer.space.countIn(missing, layer.fromPartition(row)),
      0,
    );
  }

  /** The counts add up to `total - feasible`. */
  explain(): InfeasibleTuples[] {
    return explainInfeasible(this.layers, this.#solver, this.partition.events, this.#rules);
  }

  pairs(): PairMap {
    const pairs = this.#tracked.at(-1);
    return {
      events: this.partition.events.map(({ name }) => name),
      cells: pairs?.layer.space.strength === 2 ? pairCells(pairs) : [],
    };
  }

  save(): SavedCoverage {
    return { shape: this.#shape, layers: this.#tracked.map((layer) => layer.save()) };
  }

  get #shape(): string {
    const { events, length } = this.partition;
    const layers = this.layers.map(({ layer }) => [layer.space.strength, layer.members]);
    return JSON.stringify([events.map(({ name }) => name), length, layers]);
  }
}
