import type { EventId } from '../model/event.ts';
import {
  isHarmless,
  placeholder,
  type SecretBearer,
  soundsSecret,
  variableFor,
  withVariables,
} from '../model/secrets.ts';
import type { Widget } from '../model/widget.ts';
import type { SetUpStep } from '../model/worker-settings.ts';

/** Shorter text turns up everywhere by chance, and hiding it would give it away. */
const SHORTEST = 3;
const SHORTEST_UNDECLARED = 6;
const SHORTEST_DISTINCTIVE = 8;
/** A word, or the name of a class or file. */
const WORDS = /^\p{L}{1,12}(\.\p{L}{1,12})*$/u;
const PATH = /^(\.{0,2}|~)\//;
/** The password in a URL or in a list of options, which a program may print without the rest. */
const INNER_SECRET = /(?<=:\/\/[^\s:/]*:)[^\s@/]+(?=@)|(?<=(password|secret|token|key)=)[^\s&;]+/gi;
/** Where a reply holds the program's own sentences and values, as against names that tests go by. */
const FREE_TEXT =
  /^(message|stack|text|expected|actual|obstacle|broken|log|detail|explanation|cause|output|title|state|startState)$/;

interface Secret {
  /** The value, a part of it, or the value as it is quoted. */
  text: string;
  value: string;
  variable: string;
  /** It cannot occur by chance, so it is replaced wherever it is. Others are, only as whole words of free text. */
  distinctive: boolean;
  /** The set-up step that types it. */
  event?: EventId;
}

/** `declared` says that the value is known to be a secret, and does not merely look like one. */
function secretsIn(value: string, variable: string, declared: boolean): Secret[] {
  if (!declared && (value.length < SHORTEST_UNDECLARED || WORDS.test(value) || PATH.test(value))) return [];
  const forms = [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value.toWellFormed())];
  const lines = value.split(/\r?\n/).filter((line) => line.length >= SHORTEST_DISTINCTIVE);
  return [...new Set([...forms, ...lines, ...(value.match(INNER_SECRET) ?? [])])]
    .filter((text) => text.trim().length >= SHORTEST)
    .map((text) => ({
      text,
      value,
      variable,
      distinctive: text.length >= SHORTEST_DISTINCTIVE && !WORDS.test(text),
    }));
}

function secretsOf({ program, setUp }: SecretBearer): Secret[] {
  const ofEnvironment = Object.entries(program.environment).flatMap(([name, value]) => {
    const variable = program.variables?.[name] ?? name;
    const declared = soundsSecret(name) || soundsSecret(variable);
    return isHarmless(name, value) ? [] : secretsIn(value, name, declared);
  });
  const typed = withVariables(setUp).flatMap(({ event, value = '', variable }) =>
    variable === undefined ? [] : secretsIn(value, variable, true).map((secret) => ({ ...secret, event })),
  );
  return [...ofEnvironment, ...typed].sort((a, b) => b.text.length - a.text.length);
}

/** A word that is part of a dotted name or a path is left alone, so that stacks stay as they are. */
function patternOf({ text, distinctive }: Secret): string {
  const escaped = RegExp.escape(text);
  return distinctive ? escaped : `(?<![\\p{L}\\p{N}_]|\\w[./$])${escaped}(?![\\p{L}\\p{N}_]|[./$]\\p{L})`;
}

function replacer(secrets: Secret[]): (text: string) => string {
  if (secrets.length === 0) return (text) => text;
  const pattern = new RegExp(secrets.map(patternOf).join('|'), 'gu');
  const variables = new Map(secrets.map(({ text, variable }) => [text, variable]));
  return (text) => text.replace(pattern, (found) => placeholder(variables.get(found) ?? ''));
}

type Rewrite = (text: string) => string;

function rewritten<Data>(data: Data, names: Rewrite, freeText: Rewrite, isFree = false): Data {
  if (typeof data === 'string') return (isFree ? freeText : names)(data) as Data;
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data))
    return data.map((item: unknown) => rewritten(item, names, freeText, isFree)) as Data;
  const entries = Object.entries(data).map(([key, value]: [string, unknown]) => [
    names(key),
    rewritten(value, names, freeText, isFree || FREE_TEXT.test(key)),
  ]);
  return Object.fromEntries(entries) as Data;
}

/** Keeps secrets inside the worker. A placeholder does not depend on its secret, so neither does a signature. */
export class Redactor {
  /** The fields of set-up steps that have proved not to be for a password. */
  readonly plainFields = new Set<EventId>();
  #secrets: Secret[];

  constructor(settings: SecretBearer) {
    this.#secrets = secretsOf(settings);
  }

  get hasSecrets(): boolean {
    return this.#secrets.length > 0;
  }

  /** A field is plain if it shows what was typed into it, and nothing else says that this is a secret. */
  noteTyped({ event, value, variable }: SetUpStep, field: Widget | undefined): void {
    const isDeclared = variable !== undefined && !variable.startsWith(variableFor(event));
    if (!value || isDeclared || soundsSecret(event)) return;
    if (!field?.value?.includes(value) || field.mayBePassword) return;
    this.plainFields.add(event);
    this.#secrets = this.#secrets.filter((secret) => secret.event !== event);
  }

  redact<Data>(data: Data): Data {
    if (this.#secrets.length === 0) return data;
    return rewritten(data, replacer(this.#inNames), replacer(this.#secrets));
  }

  /** A widget may be named after a secret, so the steps that come back name it by the placeholder. */
  restore<Data>(data: Data): Data {
    const restore = (text: string) =>
      this.#inNames.reduce((sum, each) => sum.replaceAll(placeholder(each.variable), () => each.value), text);
    return this.#inNames.length === 0 ? data : rewritten(data, restore, restore);
  }

  get #inNames(): Secret[] {
    return this.#secrets.filter(({ distinctive }) => distinctive);
  }
}
