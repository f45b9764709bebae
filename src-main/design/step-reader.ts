import type { EventId, Step } from '../model/event.ts';
import { bareStep } from '../model/model-builder.ts';
import type { SetUpStep } from '../model/worker-settings.ts';
import { closest } from './closest.ts';
import type { AbstractEvent } from './design.ts';
import type { Severity } from './diagnostic.ts';
import { STEP_KEYS } from './keys.ts';
import { MAX_AGGREGATE_STEPS, MAX_DEPTH } from './limits.ts';
import type { Entry, TextNode, YamlNode } from './read-yaml.ts';
import type { ValueReader } from './value-reader.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The event that sends its value to a window as a key stroke. No model lists it. */
const ANY_KEY = /(^|\/)keyboard$/;

interface WrittenStep {
  name: TextNode;
  /** Its value. */
  node?: TextNode;
  variable?: string;
}

/** Reads lists of steps, in which an aggregate stands for its own steps. */
export class StepReader {
  readonly #read: ValueReader;
  readonly #vocabulary: Vocabulary;
  readonly #written = new Map<string, { key: TextNode; steps: WrittenStep[] }>();
  readonly #expanded = new Map<string, AbstractEvent>();
  /** Where each step's value is written. */
  readonly #valueNodes = new Map<Step, TextNode | undefined>();
  /** The aggregates being expanded, outermost first. */
  readonly #path: string[] = [];

  constructor(aggregates: Entry[], read: ValueReader, vocabulary: Vocabulary) {
    this.#read = read;
    this.#vocabulary = vocabulary;
    for (const { key } of aggregates) {
      if (vocabulary.event(key.text) || vocabulary.renamed.has(key.text)) {
        read.diagnostics.error(
          key.range,
          `An event is already called "${key.text}". Give the aggregate another name.`,
        );
      }
      vocabulary.aggregates.add(key.text);
    }
    for (const { key, value } of aggregates) {
      const steps = this.#readList(value);
      for (const { name } of steps.filter(({ variable }) => variable !== undefined)) {
        read.diagnostics.error(name.range, 'Only a step under "set-up" can take its value from a variable.');
      }
      if (steps.length === 0) read.diagnostics.error(key.range, `"${key.text}" has no steps.`);
      vocabulary.introduce(steps.map(({ name }) => name));
      this.#written.set(key.text, { key, steps });
    }
  }

  aggregates(): AbstractEvent[] {
    return [...this.#written.keys()].map((name) => this.abstractEvent(name));
  }

  abstractEvent(name: string): AbstractEvent {
    return this.#written.has(name) ? this.#expand(name) : { name, steps: [{ event: name }] };
  }

  /** The model is explored after these steps, so it need not know their events. */
  setUp(
    node: YamlNode | undefined,
    isExcluded: (id: EventId) => boolean,
  ): (SetUpStep & { node?: TextNode })[] {
    return this.#readList(node).flatMap((written) => {
      const steps = this.#resolve(written, 'silent')?.steps ?? [];
      const excluded = steps.find(({ event }) => isExcluded(event));
      if (excluded) {
        this.#read.diagnostics.error(
          written.name.range,
          `"${excluded.event}" is excluded, so it cannot be a set-up step. Remove the step, or narrow the exclusion.`,
        );
      }
      const { variable } = written;
      return steps.map((step) => ({
        ...step,
        ...(variable && { variable }),
        node: this.#valueNodes.get(step),
      }));
    });
  }

  /** A step is `event`, `event: value` or `{ event: …, value: … }`. */
  #readList(node: YamlNode | undefined): WrittenStep[] {
    const read = this.#read;
    return read.items(node).flatMap((item): WrittenStep[] => {
      const [entry, second] = item.kind === 'map' ? item.entries : [];
      if (entry && (second || entry.key.text === 'event')) {
        const fields = read.fields(item, STEP_KEYS);
        const name = read.text(fields.event);
        if (!fields.event)
          read.diagnostics.error(item.range, 'Start each step with "- ", or name its "event".');
        return name ? [{ name, ...read.textOrVariable(fields.value) }] : [];
      }
      if (entry && !(item.kind === 'map' && this.#vocabulary.event(item.source))) {
        return [{ name: entry.key, ...read.textOrVariable(entry.value) }];
      }
      return read.names(item).map((name) => ({ name }));
    });
  }

  #resolve({ name, node, variable }: WrittenStep, severity?: 'silent'): AbstractEvent | undefined {
    const event = this.#vocabulary.resolveOne(name, severity ?? this.#severityIfUnknown(name.text));
    if (!this.#written.has(event)) {
      const step = bareStep({ event, value: node?.text });
      this.#valueNodes.set(step, node);
      return { name: event, steps: [step] };
    }
    const { diagnostics } = this.#read;
    if (node ?? variable) diagnostics.error(name.range, `"${event}" is an aggregate, so it takes no value.`);
    if (this.#path.includes(event)) {
      const cycle = [...this.#path.slice(this.#path.indexOf(event)), event].join(' → ');
      diagnostics.error(name.range, `The aggregate "${event}" contains itself, in the cycle ${cycle}.`);
      return undefined;
    }
    if (this.#path.length < MAX_DEPTH) return this.#expand(event);
    diagnostics.error(name.range, `Aggregates are nested over ${MAX_DEPTH} deep.`);
    return undefined;
  }

  /** A recording can hold events that exploring never met, so only a likely slip is an error. */
  #severityIfUnknown(name: string): Severity | 'silent' {
    if (ANY_KEY.test(name)) return 'silent';
    const vocabulary = this.#vocabulary;
    if (!vocabulary.hasModel || vocabulary.event(name) || vocabulary.aggregates.has(name)) return 'error';
    return closest(name, [...vocabulary.aggregates, ...vocabulary.ids]) === undefined ? 'warning' : 'error';
  }

  #expand(name: string): AbstractEvent {
    const written = this.#written.get(name);
    const known = this.#expanded.get(name);
    if (known || !written) return known ?? { name, steps: [] };
    this.#path.push(name);
    const parts = written.steps.flatMap((step) => this.#resolve(step) ?? []);
    this.#path.pop();
    const fits = parts.reduce((sum, { steps }) => sum + steps.length, 0) <= MAX_AGGREGATE_STEPS;
    if (!fits)
      this.#read.diagnostics.error(
        written.key.range,
        `"${name}" has over ${MAX_AGGREGATE_STEPS} steps. Split it.`,
      );
    const aggregate = this.#join(name, fits ? parts : []);
    this.#expanded.set(name, aggregate);
    return aggregate;
  }

  #join(name: string, parts: AbstractEvent[]): AbstractEvent {
    const steps: Step[] = [];
    const inner: AbstractEvent['inner'] = [];
    for (const part of parts.filter((each) => each.steps.length > 0)) {
      const whole = this.#written.has(part.name)
        ? [{ name: part.name, first: 0, last: part.steps.length - 1 }]
        : [];
      for (const { first, last, ...span } of [...whole, ...(part.inner ?? [])]) {
        inner.push({ ...span, first: steps.length + first, last: steps.length + last });
      }
      steps.push(...part.steps);
    }
    return inner.length > 0 ? { name, steps, inner } : { name, steps };
  }
}
