import { checkedDesign } from '../design/checked-design.ts';
import type { ParsedDesign } from '../design/parse-design.ts';
import type { Model } from '../model/event.ts';
import { NO_HANDLERS } from '../model/handler.ts';
import { UserError } from '../model/user-error.ts';
import { defaultPartitions } from '../strategies/partitions/default-partitions.ts';

/** The design, with the partitions that a run would make if the tester wrote none. */
export function designToPlan(
  text: string,
  name: string,
  model?: Model,
  handlers = NO_HANDLERS,
): ParsedDesign {
  const parsed = checkedDesign(text, name, model);
  const { design, isExcluded } = parsed;
  if (design.partitions.length > 0) return parsed;
  if (model)
    return { ...parsed, design: { ...design, partitions: defaultPartitions(model, handlers, isExcluded) } };
  throw new UserError(
    `${name} has nothing to plan.`,
    'Add a partition, or a target whose program can be explored.',
  );
}
