import { unescaped } from './literal.ts';

const ENTRY = /^[ \t]*([^#!\s](?:\\.|[^\s=:\\])*)[ \t]*[=: \t][ \t]*(.*)$/gm;
/** A backslash joins its line to the next, unless it is itself escaped. */
const CONTINUATION = /(\\\\)|\\\r?\n[ \t]*/g;
/** From the least wanted to the most: `texts_fr`, `fr/texts`, `texts_en` or `en/texts`. Other files come after. */
const LANGUAGES = [/_(?!en)[a-z]{2}(_\w+)?\.\w+$/, /(^|\/)(?!en)[a-z]{2}(_\w+)?\/[^/]+$/, /(_|^|\/)en[_./]/];
const LOOKUP =
  /^(get\w*(String|Property|Message|Text|Label)|translate\w*|tr?|_|i18n|msg|message|text|string)$/;

/** Whether a method's name says that it finds a text by its key. */
export function isLookup(methodName: string): boolean {
  return LOOKUP.test(methodName);
}

/** The entries of all the program's `.properties` files. Default and English texts win over translations. */
export function readBundles(files: { path: string; text: string }[]): Map<string, string> {
  const rank = (path: string) => [...LANGUAGES, /^/].findIndex((pattern) => pattern.test(path));
  const entries = files
    .toSorted((a, b) => rank(a.path) - rank(b.path))
    .flatMap(({ text }) => [...text.replace(CONTINUATION, '$1').matchAll(ENTRY)]);
  return new Map(entries.map(([, key = '', value = '']) => [unescaped(key), unescaped(value)]));
}
