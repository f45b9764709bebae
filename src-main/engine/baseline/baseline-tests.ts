import { type EventId, type Step, isInteraction } from '../../model/event.ts';
import type { ModelBuilder } from '../../model/model-builder.ts';
import { Random } from '../../model/random.ts';
import type { PlannedStep } from '../../model/test.ts';
import { valuesFor } from '../../model/values.ts';

const LENGTH = 10;

/**
 * Tests for a baseline, without end. A difference cannot be shrunk once the reference build is gone,
 * so each event is first tried alone, and only then in random company.
 */
export function* baselineTests(
  model: ModelBuilder,
  isExcluded: (id: EventId) => boolean,
  seed: number,
): Generator<PlannedStep[]> {
  const random = new Random(seed);
  const events = model.events.filter(
    (event) => isInteraction(event) && !event.quits && !isExcluded(event.id),
  );
  for (const { id } of random.shuffled(events.filter(({ startsEnabled }) => startsEnabled))) {
    yield model.plan([{ event: id }]);
  }
  const anyStep = (): Step => {
    const event = random.pick(events);
    const values = valuesFor(event);
    return values.length > 0 ? { event: event.id, value: random.pick(values) } : { event: event.id };
  };
  while (events.length > 0) yield model.plan(Array.from({ length: LENGTH }, anyStep));
}
