// Written from the definitions, and sharing no code with the planner that it checks.

export function combinations(count, size, from = 0) {
  if (size === 0) return [[]];
  return Array.from({ length: Math.max(0, count - from) }, (_, offset) => from + offset).flatMap((first) =>
    combinations(count, size - 1, first + 1).map((rest) => [first, ...rest]),
  );
}

/** The tuples of one row, each as text. */
export function tuplesOf(row, strength) {
  return combinations(row.length, strength).map((positions) =>
    positions.map((at) => `${at}:${row[at]}`).join(),
  );
}

export function distinctTuples(rows, { strength, length }) {
  return combinations(length, strength).reduce(
    (sum, positions) => sum + new Set(rows.map((row) => positions.map((at) => row[at]).join())).size,
    0,
  );
}

export function isCoveringArray(rows, shape) {
  const { strength, length, symbols } = shape;
  const isSymbol = (symbol) => Number.isInteger(symbol) && symbol >= 0 && symbol < symbols;
  return (
    rows.every((row) => row.length === length && row.every(isSymbol)) &&
    distinctTuples(rows, shape) === combinations(length, strength).length * symbols ** strength
  );
}

/** Whether a sequence of events and aggregates keeps a rule, judged by the steps that each name spans. */
export function keepsRule(sequence, rule) {
  const spans = [];
  let steps = 0;
  for (const { name, steps: own, inner = [] } of sequence) {
    for (const span of inner) spans.push({ ...span, first: steps + span.first, last: steps + span.last });
    if (own[0].event !== name) spans.push({ name, first: steps, last: steps + own.length - 1 });
    for (const { event } of own) spans.push({ name: event, first: steps, last: steps++ });
  }
  const ends = (names) => spans.filter(({ name }) => names.includes(name)).map(({ last }) => last);
  const uses = spans.filter(({ name }) => name === rule.event);

  return uses.every(({ first, last }) => {
    switch (rule.kind) {
      case 'requires':
        return ends(rule.anyOf).some((end) => end < first);
      case 'not-directly-after':
        return !ends(rule.anyOf).includes(first - 1);
      case 'not-after':
        return ends(rule.anyOf).every(
          (ban) => ban >= first || ends(rule.until).some((lift) => lift > ban && lift < first),
        );
      case 'at-most':
        return uses.length <= rule.times;
      default:
        return rule.position === 'first' ? first === 0 : last === steps - 1;
    }
  });
}
