import { isMap, isScalar, isSeq, parseDocument } from 'yaml';
import type { Model } from '../model/event.ts';
import { DOCUMENT, type Shape, shapeUnder } from './keys.ts';
import type { ParsedDesign } from './parse-design.ts';
import type { Range } from './text-edit.ts';
import { yamlText } from './write-yaml.ts';

export interface Completion {
  kind: 'key' | 'choice' | 'event' | 'aggregate' | 'pattern';
  label: string;
  /** As YAML. */
  insert: string;
  detail?: string;
}

/** From the last time that the document could be read. */
type Known = Pick<ParsedDesign, 'outline' | 'design'>;

interface Place {
  shape: Shape | undefined;
  /** Set where a key is being typed: the keys before it. */
  siblings?: string[];
  inList: boolean;
}

/** Stands for the word being typed. */
const CURSOR = '\uE000';
/** Quoted text, which hides delimiters, or else what a word can start after: an indent, a dash or punctuation. */
const QUOTE_OR_DELIMITER = /"(?:[^"\\]|\\.)*"?|(?<!\w)'[^']*'?|(^\s+(?:-\s+)*|^(?:-\s+)+|(?:[[{,]|:\s)\s*)/g;
const REST_OF_WORD = /^(?:(?!\s#|:\s|:$)[^,\]}\r\n])*(?<!\s)/;

/** What could be typed at an offset, and the range of the word that it would replace. */
export function completionsAt(
  text: string,
  offset: number,
  known: Known,
  model?: Model,
): { range: Range; completions: Completion[] } {
  const lineStart = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  const delimiter = [...text.slice(lineStart, offset).matchAll(QUOTE_OR_DELIMITER)].findLast(
    (match) => match[1],
  );
  const start = lineStart + (delimiter ? delimiter.index + delimiter[0].length : 0);
  const range = { start, end: offset + (REST_OF_WORD.exec(text.slice(offset))?.[0].length ?? 0) };
  if (/(^|\s)#/.test(text.slice(lineStart, offset).replace(/"[^"]*"?/g, '')))
    return { range, completions: [] };

  const { shape, siblings, inList } = placeAfter(text.slice(0, start));
  const colon = text[range.end] === ':' ? '' : ': ';
  if (shape?.events === 'keys') {
    const events = nameCompletions(known, model).filter(({ kind }) => kind === 'event');
    return { range, completions: events.map((event) => ({ ...event, insert: event.insert + colon })) };
  }
  if (shape?.keys && (siblings || !(inList && shape.events))) {
    const completions = Object.entries(shape.keys)
      .filter(([key]) => !siblings?.includes(key))
      .map(([key, { about }]): Completion => ({
        kind: 'key',
        label: key,
        insert: key + colon,
        detail: about,
      }));
    return { range, completions };
  }
  if (shape?.events) return { range, completions: nameCompletions(known, model) };
  return {
    range,
    completions: shape?.choices?.map((label) => ({ kind: 'choice', label, insert: label })) ?? [],
  };
}

/** Half-typed YAML is rarely valid, so only what comes before the word is parsed, and errors are ignored. */
function placeAfter(before: string): Place {
  let node: unknown = parseDocument(before + CURSOR, {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
  }).contents;
  let place: Place = { shape: DOCUMENT, inList: false };
  while (isSeq(node) || isMap(node)) {
    if (isSeq(node)) {
      [place, node] = [{ ...place, inList: true }, node.items.at(-1)];
      continue;
    }
    const keys = node.items.map(({ key }) => (isScalar(key) ? String(key.value) : ''));
    const key = keys.pop() ?? '';
    if (key.endsWith(CURSOR)) return { ...place, siblings: keys };
    [place, node] = [{ shape: shapeUnder(place.shape, key), inList: false }, node.items.at(-1)?.value];
  }
  return place;
}

function nameCompletions({ outline, design }: Known, model: Model | undefined): Completion[] {
  const { aggregates, references } = outline;
  const completion = (kind: Completion['kind'], label: string, detail?: string) => ({
    kind,
    label,
    insert: yamlText(label),
    detail,
  });
  const aggregateNames = aggregates.map(({ name }) => name);
  const ids = model?.events.map(({ id }) => id) ?? [
    ...new Set(references.flatMap((reference) => reference.names)),
  ];
  const groups = Map.groupBy(
    ids.filter((id) => id.includes('/')),
    (id) => id.slice(0, id.indexOf('/')),
  );
  return [
    ...aggregateNames.map((name) => completion('aggregate', name)),
    ...Object.entries(design.names).map(([id, name]) => completion('event', name, id)),
    ...ids.filter((id) => !aggregateNames.includes(id)).map((id) => completion('event', id)),
    ...[...groups]
      .filter(([, members]) => members.length > 1)
      .map(([group, members]) => completion('pattern', `${group}/*`, `${members.length} events`)),
  ];
}
