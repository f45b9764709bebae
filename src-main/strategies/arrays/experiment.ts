import type { AbstractEvent } from '../../model/partition.ts';
import type { Random } from '../../model/random.ts';
import type { Rule } from '../../model/rule.ts';
import { RuleChecker } from '../../plan/legality.ts';
import { range, type Row } from '../../plan/basics/row.ts';
import { isSubjectOf } from '../../plan/rule-automaton.ts';

export interface ExperimentRequest {
  events: AbstractEvent[];
  doubtful: Rule;
  /** The other learned rules. They are obeyed, so that a refusal can only be for the sake of this one. */
  others: Rule[];
  /** The tester's rules, which must hold whichever way the experiment goes. */
  given: Rule[];
}

const CANDIDATES = 8;
const MOVES = { least: 10, most: 20 };

/**
 * A row that breaks a doubtful rule after as many different events as it can. If the rule is right
 * those steps are skipped, and the rest of the row still counts as coverage.
 */
export function experiment(request: ExperimentRequest, random: Random): Row | undefined {
  const [best] = range(CANDIDATES)
    .map(() => attempt(request, random))
    .sort((a, b) => b.breaches - a.breaches);
  return best && best.breaches > 0 ? best.row : undefined;
}

function attempt({ events, doubtful, others, given }: ExperimentRequest, random: Random) {
  const subject = events.findIndex((event) => isSubjectOf(doubtful, event));
  const breach = events[subject];
  const row: Row = [];
  const witnesses = new Set<number | undefined>();
  // The first two follow what is expected to run, and the last what is written.
  let [own, rest, written] = [
    new RuleChecker([doubtful]),
    new RuleChecker([...given, ...others]),
    new RuleChecker(given),
  ];
  const moves = Math.min(MOVES.most, Math.max(MOVES.least, events.length));
  for (let move = 0; breach && move < moves; move++) {
    const afterBreach = own.objection(breach) && !rest.objection(breach) ? written.after(breach) : undefined;
    if (afterBreach) {
      witnesses.add(row.at(-1));
      row.push(subject);
      written = afterBreach;
    }
    const checkers = [own, rest, written];
    const next = random.shuffled(events.entries()).find(([, event]) => checkers.every((s) => s.after(event)));
    if (!next) break;
    row.push(next[0]);
    [own = own, rest = rest, written = written] = checkers.map((checker) => checker.after(next[1]));
  }
  return { row, breaches: witnesses.size };
}
