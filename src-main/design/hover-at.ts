import { Diagnostics } from './diagnostics.ts';
import { DOCUMENT, type Shape, shapeUnder } from './keys.ts';
import { readYaml, type YamlNode } from './read-yaml.ts';
import type { Range } from './text-edit.ts';
import type { Reference } from './vocabulary.ts';

/** What a key means, or the events and aggregates that a name or pattern stands for. */
export type Hover = { range: Range; about: string } | Reference;

export function hoverAt(text: string, offset: number, references: Reference[]): Hover | undefined {
  const reference = references.find(({ range, names }) => holds(range, offset) && names.length > 0);
  return reference ?? keyAt(readYaml(text, new Diagnostics(text)), DOCUMENT, offset);
}

function keyAt(node: YamlNode | undefined, shape: Shape | undefined, offset: number): Hover | undefined {
  if (node?.kind === 'list')
    return keyAt(
      node.items.find(({ range }) => holds(range, offset)),
      shape,
      offset,
    );
  const entry =
    node?.kind === 'map' ? node.entries.findLast(({ key }) => key.range.start <= offset) : undefined;
  const inner = entry && shapeUnder(shape, entry.key.text);
  if (!inner) return undefined;
  return holds(entry.key.range, offset)
    ? { range: entry.key.range, about: inner.about }
    : keyAt(entry.value, inner, offset);
}

function holds({ start, end }: Range, offset: number): boolean {
  return offset >= start && offset <= end;
}
