import type { Partition } from '../../model/partition.ts';
import { isWithinLimits } from '../../plan/basics/shape.ts';
import type { Arrays } from '../arrays/arrays.ts';
import type { PartitionLoop } from '../arrays/partition-loop.ts';
import { defaultPartitions, partitionOf } from '../partitions/default-partitions.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { drawOne } from '../sources/draw.ts';
import type { GeneratedTest, Source } from '../sources/source.ts';

/** Planning a few rows at a higher strength would keep the workers waiting. */
const MAX_STRENGTH = 3;

/** Covering arrays over the default partitions, each raised to the next strength once it is covered. */
export class RisingArrays implements Source {
  readonly #knowledge: Knowledge;
  readonly #arrays: Arrays;
  /** Nothing for a partition that has not had a turn yet. */
  #loops: Map<Partition, PartitionLoop | undefined> | undefined;

  constructor(knowledge: Knowledge, arrays: Arrays) {
    this.#knowledge = knowledge;
    this.#arrays = arrays;
    const resumed = knowledge.progress?.partitions ?? [];
    if (resumed.length === 0) return;
    this.#loops = new Map(this.#partitions().map((partition) => [partition, undefined]));
    for (const { name, events, strength } of resumed) {
      const partition =
        [...this.#loops.keys()].find((each) => each.name === name) ?? partitionOf(name, events);
      Object.assign(partition, partitionOf(name, events));
      this.#start(partition, strength);
    }
  }

  next(): GeneratedTest | undefined {
    const { random } = this.#knowledge;
    // Made as late as possible, when most is known about which events belong together.
    const loops = (this.#loops ??= new Map(this.#partitions().map((partition) => [partition, undefined])));
    const partition = drawOne([...loops.keys()], (each) => this.#weight(each), random);
    if (!partition) return undefined;
    const loop = loops.get(partition) ?? this.#start(partition, 2);
    const test = loop.next();
    if (test) return test;
    const strength = loop.partition.strength + 1;
    const shape = { strength, length: partition.length, symbols: partition.events.length };
    if (loop.isOver && strength <= MAX_STRENGTH && isWithinLimits(shape)) this.#start(partition, strength);
    else if (loop.isOver) loops.delete(partition);
    return undefined;
  }

  #partitions(): Partition[] {
    const { index, context } = this.#knowledge;
    return defaultPartitions(index, context.handlers).filter(({ events }) => events.length > 1);
  }

  #start(partition: Partition, strength: number): PartitionLoop {
    const loop = this.#arrays.add({ ...partition, strength }, { inBatches: true });
    this.#loops?.set(partition, loop);
    return loop;
  }

  /** A row holds every event alike, so one slow event makes the whole partition slow. */
  #weight({ events }: Partition): number {
    const { stats } = this.#knowledge;
    const meanMs = events.reduce((sum, { name }) => sum + stats.costMs(name), 0) / events.length;
    return events.length / Math.max(meanMs, 25) ** 2;
  }
}
