import { type Allows, FREE, freeRow, range, type Row } from './basics/row.ts';
import type { RowSolver } from './row-solver.ts';
import { checkShape, type SizedPartition } from './basics/shape.ts';
import { TupleSpace } from './basics/tuple-space.ts';

/**
 * The tuples of one strength over some of a partition's events: all of them, or a focus subset.
 * Its own rows number only its members, and are free wherever another event stands.
 */
export class Layer {
  readonly space: TupleSpace;
  /** Indexes into the partition's events. */
  readonly members: number[];
  readonly #symbolOf: Map<number, number>;

  constructor(members: number[], strength: number, length: number) {
    this.space = new TupleSpace({ strength, length, symbols: members.length });
    this.members = members;
    this.#symbolOf = new Map(members.map((member, symbol) => [member, symbol]));
  }

  fromPartition(row: Row): Row {
    return row.map((member) => this.#symbolOf.get(member) ?? FREE);
  }

  toPartition(row: Row): Row {
    return row.map((symbol) => (symbol === FREE ? FREE : (this.members[symbol] ?? FREE)));
  }

  allowedBy(solver: RowSolver): Allows {
    return (row) => solver.allows(this.toPartition(row));
  }

  /** Flags each tuple that some legal row holds. */
  feasibleUnder(solver: RowSolver): Uint8Array {
    const { space, members } = this;
    const feasible = new Uint8Array(space.size);
    if (!solver.constrains) return feasible.fill(1);

    const kinds = members.map((member) => solver.twins[member]);
    const twins = kinds.map((kind) => kinds.indexOf(kind));
    const template = freeRow(space.length);
    const possible = template.map((_, position) =>
      members.map((member) => solver.allows(template.with(position, member))),
    );
    const decide = (positions: Uint16Array, slot: number, first: number): void => {
      const position = positions[slot] ?? 0;
      const stride = space.symbols ** (space.strength - 1 - slot);
      twins.forEach((twin, symbol) => {
        const start = first + symbol * stride;
        if (twin < symbol) {
          feasible.copyWithin(start, first + twin * stride, first + (twin + 1) * stride);
          return;
        }
        template[position] = members[symbol] ?? FREE;
        if (!possible[position]?.[symbol] || !solver.allows(template)) return;
        if (slot === space.strength - 1) feasible[start] = 1;
        else decide(positions, slot + 1, start);
      });
      template[position] = FREE;
    };
    for (let set = 0; set < space.sets; set++) decide(space.positionsOf(set), 0, set * space.perSet);
    return feasible;
  }
}

/** The strongest first, so the whole partition comes last. Throws a `UserError` if one is past the limits. */
export function layersOf({ name, events, strength, length, focus }: SizedPartition): Layer[] {
  const everyEvent = range(events.length);
  const subsets = focus
    .map((subset) => ({
      members: everyEvent.filter((index) => subset.events.includes(events[index]?.name ?? '')),
      strength: subset.strength,
      subject: `A focus of partition "${name}"`,
    }))
    .filter((subset) => subset.strength > strength && subset.members.length > 0)
    .sort((a, b) => b.strength - a.strength);
  const parts = [...subsets, { members: everyEvent, strength, subject: `Partition "${name}"` }];
  for (const part of parts) {
    checkShape({ strength: part.strength, length, symbols: part.members.length }, part.subject);
  }
  return parts.map((part) => new Layer(part.members, part.strength, length));
}
