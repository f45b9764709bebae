import type { AbstractEvent } from '../../design/design.ts';
import type { Random } from '../../model/random.ts';
import type { Rule } from '../../model/rule.ts';
import { Stepper } from '../../plan/legality.ts';
import { range, type Row } from '../../plan/row.ts';
import { isSubjectOf } from '../../plan/rule-automaton.ts';

export interface Question {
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
export function experiment(question: Question, random: Random): Row | undefined {
  const [best] = range(CANDIDATES)
    .map(() => attempt(question, random))
    .sort((a, b) => b.breaches - a.breaches);
  return best && best.breaches > 0 ? best.row : undefined;
}

function attempt({ events, doubtful, others, given }: Question, random: Random) {
  const subject = events.findIndex((event) => isSubjectOf(doubtful, event));
  const breach = events[subject];
  const row: Row = [];
  const witnesses = new Set<number | undefined>();
  // The first two follow what is expected to run, and the last what is written.
  let [own, rest, written] = [
    new Stepper([doubtful]),
    new Stepper([...given, ...others]),
    new Stepper(given),
  ];
  const moves = Math.min(MOVES.most, Math.max(MOVES.least, events.length));
  for (let move = 0; breach && move < moves; move++) {
    const afterBreach = own.objection(breach) && !rest.objection(breach) ? written.after(breach) : undefined;
    if (afterBreach) {
      witnesses.add(row.at(-1));
      row.push(subject);
      written = afterBreach;
    }
    const steppers = [own, rest, written];
    const next = random.shuffled(events.entries()).find(([, event]) => steppers.every((s) => s.after(event)));
    if (!next) break;
    row.push(next[0]);
    [own = own, rest = rest, written = written] = steppers.map((stepper) => stepper.after(next[1]));
  }
  return { row, breaches: witnesses.size };
}
