import { addAggregate, addPartition, renameEvent, renamePartition } from '../../src-main/design/edits.ts';
import { skimDesign } from '../../src-main/design/parse-design.ts';
import type { EventId, Model, Step } from '../../src-main/model/event.ts';
import { UserError } from '../../src-main/model/user-error.ts';

// The design's edits that take a name from the tester. Each throws a `UserError` if the name is taken.

function refuseIf(isTaken: boolean, owner: string, name: string): void {
  if (isTaken) throw new UserError(`${owner} is already called "${name}".`, 'Choose another name.');
}

/** Events and aggregates share their names, since a partition lists both. */
function checkEventName(text: string, name: string, model: Model | undefined, own?: EventId): void {
  const { design, outline } = skimDesign(text, model);
  const names = [...Object.entries(design.names), ...(model?.events ?? []).map(({ id }) => [id, id])];
  refuseIf(
    names.some(([id, other]) => other === name && id !== own),
    'An event',
    name,
  );
  refuseIf(
    outline.aggregates.some((other) => other.name === name),
    'An aggregate',
    name,
  );
}

function checkPartitionName(text: string, name: string): void {
  refuseIf(
    skimDesign(text).outline.partitions.some((other) => other.name === name),
    'A partition',
    name,
  );
}

export function withEventName(text: string, id: EventId, name: string, model: Model): string {
  checkEventName(text, name, model, id);
  return renameEvent(text, id, name, model);
}

export function withAggregate(text: string, name: string, steps: Step[], model: Model | undefined): string {
  checkEventName(text, name, model);
  return addAggregate(text, name, steps);
}

export function withPartition(text: string, name: string, events: string[]): string {
  checkPartitionName(text, name);
  return addPartition(text, name, events);
}

export function withPartitionName(text: string, name: string, newName: string): string {
  if (newName !== name) checkPartitionName(text, newName);
  return renamePartition(text, name, newName);
}
