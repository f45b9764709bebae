import type { EventId, GuiEvent, Model } from '../model/event.ts';
import type { Severity } from './diagnostic.ts';
import type { Diagnostics } from './diagnostics.ts';
import { isPattern, literalName, looseName, patternMatcher, plainName } from '../model/event-pattern.ts';
import { MAX_PATTERNS } from './limits.ts';
import type { TextNode } from './read-yaml.ts';
import type { Range } from './text-edit.ts';

/** A place where the document names events, with the ids and aggregate names that it stands for. */
export interface Reference {
  range: Range;
  written: string;
  names: string[];
}

/** Turns the names in a document into event ids and aggregate names. */
export class Vocabulary {
  readonly references: Reference[] = [];
  readonly aggregates = new Set<string>();
  /** Event ids by the tester's own names. */
  readonly renamed = new Map<string, EventId>();
  readonly hasModel: boolean;
  /** The program has not been explored yet, so nothing can be said of names and patterns. */
  readonly awaitsModel: boolean;
  readonly #events: Map<EventId, GuiEvent>;
  /** The model's ids or, without a model, the names that the document has used. By loose name. */
  readonly #ids = new Map<string, EventId[]>();
  /** The same, by loose name in lower case. */
  readonly #idsInAnyCase = new Map<string, EventId[]>();
  readonly #model: Model | undefined;
  readonly #diagnostics: Diagnostics;
  #patterns = 0;

  constructor(model: Model | undefined, hasTarget: boolean, diagnostics: Diagnostics) {
    this.#model = model;
    this.hasModel = model !== undefined;
    this.awaitsModel = hasTarget && !model;
    this.#diagnostics = diagnostics;
    this.#events = new Map(model?.events.map((event) => [event.id, event]));
    for (const id of this.#events.keys()) this.#add(id);
  }

  get ids(): EventId[] {
    return this.#model ? [...this.#events.keys()] : [...this.#ids.values()].flat();
  }

  event(id: EventId): GuiEvent | undefined {
    return this.#events.get(id);
  }

  /** Without a model, takes the names as given, so that patterns and rules can refer to them. */
  introduce(names: TextNode[]): void {
    if (this.#model) return;
    for (const { text } of names)
      if (!isPattern(text) && this.#exactly(text) === undefined) this.#add(plainName(text));
  }

  isPattern(name: string): boolean {
    return isPattern(name) && this.#exactly(name) === undefined;
  }

  /** What a name or pattern stands for. A name that stands for nothing is reported, and then taken as given. */
  resolve(name: TextNode, severity: Severity | 'silent' = 'error', { ignoreCase = false } = {}): string[] {
    const pattern = this.isPattern(name.text);
    if (pattern && ++this.#patterns > MAX_PATTERNS) {
      if (this.#patterns === MAX_PATTERNS + 1)
        this.#diagnostics.error(
          name.range,
          `The design has over ${MAX_PATTERNS} patterns. Use fewer, wider ones.`,
        );
      return [];
    }
    const found = this.#lookUp(name.text, ignoreCase);
    if (found.length === 0 && severity !== 'silent' && !this.awaitsModel) this.#reportUnknown(name, severity);
    if (found.length > 1 && !pattern && severity === 'error') {
      this.#diagnostics.error(
        name.range,
        `"${name.text}" could be "${found.join('" or "')}". Write it in full.`,
      );
    }
    this.references.push({ range: name.range, written: name.text, names: found });
    return found.length > 0 || pattern ? found : [plainName(name.text)];
  }

  /** As `resolve`, where a pattern makes no sense: a star is then part of the name. */
  resolveOne(name: TextNode, severity?: Severity | 'silent'): string {
    const text = this.isPattern(name.text) ? literalName(name.text) : name.text;
    return this.resolve({ ...name, text }, severity)[0] ?? name.text;
  }

  /** An exact name wins over a loose one and over a pattern. */
  #lookUp(written: string, ignoreCase: boolean): string[] {
    const exact = this.#exactly(written);
    if (exact !== undefined) return [exact];
    const [name, index] = ignoreCase ? [written.toLowerCase(), this.#idsInAnyCase] : [written, this.#ids];
    if (!isPattern(name)) return index.get(looseName(plainName(name))) ?? [];
    const matches = patternMatcher(name);
    return [...index].flatMap(([loose, ids]) => (matches(loose) ? ids : []));
  }

  #exactly(name: string): string | undefined {
    if (this.aggregates.has(name)) return name;
    return this.renamed.get(name) ?? (this.#ids.get(looseName(name))?.includes(name) ? name : undefined);
  }

  #add(id: EventId): void {
    const file = (index: Map<string, EventId[]>, key: string) =>
      index.set(key, [...new Set(index.get(key)).add(id)]);
    file(this.#ids, looseName(id));
    file(this.#idsInAnyCase, looseName(id.toLowerCase()));
  }

  #reportUnknown(name: TextNode, severity: Severity): void {
    if (isPattern(name.text)) {
      const remedy = this.#model ? '' : ' Without a target, patterns match only the names in this design.';
      this.#diagnostics.warning(name.range, `"${name.text}" matches no event.${remedy}`);
      return;
    }
    const candidates = [...this.aggregates, ...this.renamed.keys(), ...this.ids];
    if (!this.#model) {
      const message = `"${name.text}" is in no partition or aggregate.`;
      this.#diagnostics.unknown('warning', name, { message, candidates, remedy: 'No test will have it.' });
      return;
    }
    // A partial model may simply not have met the event yet.
    this.#diagnostics.unknown(this.#model.complete ? severity : 'warning', name, {
      message: `Unknown event "${name.text}".`,
      candidates,
      remedy: this.#model.complete
        ? 'Exploring found no such event.'
        : 'Exploring stopped before it found one.',
    });
  }
}
