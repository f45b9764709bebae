import type { SizedPartition } from '../../plan/basics/shape.ts';
import { estimateRows } from '../../plan/choose-strength.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import type { GeneratedTest, Source } from '../sources/source.ts';
import type { SavedPartition } from '../knowledge/memory.ts';
import type { HeatMap, PartitionStatus } from '../../model/strategy.ts';
import { PartitionLoop } from './partition-loop.ts';

/** The partitions of a run. They take turns, so that a run which is cut short has tested a part of each. */
export class Arrays implements Source {
  readonly #knowledge: Knowledge;
  readonly #loops = new Map<string, PartitionLoop>();
  #turn = 0;

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
  }

  /** Takes the place of any partition of the same name. */
  add(partition: SizedPartition, options: { inBatches?: boolean } = {}): PartitionLoop {
    const saved = this.#knowledge.progress?.partitions.find(({ name }) => name === partition.name)?.coverage;
    const loop = new PartitionLoop(partition, this.#knowledge, { ...options, saved });
    this.#loops.set(partition.name, loop);
    return loop;
  }

  next(): GeneratedTest | undefined {
    const loops = [...this.#loops.values()];
    for (let asked = 0; asked < loops.length; asked++) {
      const test = loops[this.#turn++ % loops.length]?.next();
      if (test) return test;
    }
    return undefined;
  }

  /** Exact once a whole plan is in hand, and an estimate from the missing tuples until then. */
  get testsLeft(): number {
    return [...this.#loops.values()].reduce((sum, loop) => {
      if (loop.isOver) return sum;
      const { events, strength, length } = loop.partition;
      const { total, feasible, covered } = loop.coverage.counts;
      const whole = estimateRows({ strength, length, symbols: events.length });
      return sum + Math.max(loop.rowsInHand, Math.ceil((whole * (feasible - covered)) / total));
    }, 0);
  }

  status(): PartitionStatus[] {
    return [...this.#loops.values()].map(({ partition: { name, events, strength, length }, coverage }) => ({
      name,
      events: events.map((event) => event.name),
      strength,
      length,
      tuples: coverage.counts,
    }));
  }

  heatMap(name: string): HeatMap | undefined {
    const pairs = this.#loops.get(name)?.coverage.pairs();
    const cells = pairs?.cells.map((row) =>
      row.map(({ total, feasible, covered }) => ({
        covered,
        missing: feasible - covered,
        infeasible: total - feasible,
      })),
    );
    return pairs && cells && { events: pairs.events, cells };
  }

  save(): SavedPartition[] {
    return [...this.#loops.values()].map(({ partition: { name, events, strength }, coverage }) => ({
      name,
      events: events.map((event) => event.name),
      strength,
      coverage: coverage.save(),
    }));
  }
}
