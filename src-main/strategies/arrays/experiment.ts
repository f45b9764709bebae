import type { AbstractEvent } from '../../design/design.ts';
import type { Random } from '../../model/random.ts';
import type { Rule } from '../../model/rule.ts';
import { Stepper } from '../../plan/legality.ts';
import { range, type Row } from '../../plan/row.ts';
import { isSubjectOf } from '../../plan/rule-automaton.ts';

const CANDIDATES = 8;
const MAX_MOVES = 20;

/**
 * A row that breaks a doubtful rule after as many different events as it can, and obeys the others.
 * If the rule is right those steps are skipped, and the rest of the row still counts as coverage.
 */
export function experiment(
  events: AbstractEvent[],
  doubtful: Rule,
  others: Rule[],
  random: Random,
): Row | undefined {
  const subject = events.findIndex((event) => isSubjectOf(doubtful, event));
  const [best] = range(CANDIDATES)
    .map(() => attempt(events, subject, doubtful, others, random))
    .sort((a, b) => b.breaches - a.breaches);
  return best && best.breaches > 0 ? best.row : undefined;
}

function attempt(events: AbstractEvent[], subject: number, doubtful: Rule, others: Rule[], random: Random) {
  const breach = events[subject];
  const row: Row = [];
  const witnesses = new Set<number | undefined>();
  let rest = new Stepper(others);
  let own = new Stepper([doubtful]);
  const moves = Math.min(MAX_MOVES, Math.max(10, events.length));
  for (let move = 0; breach && move < moves; move++) {
    if (own.objection(breach) && !rest.objection(breach)) {
      witnesses.add(row.at(-1));
      row.push(subject);
    }
    const isLegal = ([, event]: [number, AbstractEvent]) => !own.objection(event) && !rest.objection(event);
    const next = random.shuffled(events.entries()).find(isLegal);
    if (!next) break;
    row.push(next[0]);
    own = own.after(next[1]) ?? own;
    rest = rest.after(next[1]) ?? rest;
  }
  return { row, breaches: witnesses.size };
}
