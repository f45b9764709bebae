import { unescaped } from './literal.ts';

const ENTRY = /^[ \t]*([^#!\s](?:\\.|[^\s=:\\])*)[ \t]*[=: \t][ \t]*(.*)$/gm;
const TRANSLATION = /_[a-z]{2}(_\w+)?\.\w+$/;
const ENGLISH = /_en(_\w+)?\.\w+$/;
const LOOKUP =
  /^(get\w*(String|Property|Message|Text|Label)|translate\w*|tr?|_|i18n|msg|message|text|string)$/;

/** Whether a method's name says that it finds a text by its key. */
export function isLookup(methodName: string): boolean {
  return LOOKUP.test(methodName);
}

/** The entries of all the program's `.properties` files. Default and English texts win over translations. */
export function readBundles(files: { path: string; text: string }[]): Map<string, string> {
  const rank = (path: string) => (TRANSLATION.test(path) ? Number(ENGLISH.test(path)) : 2);
  const entries = files
    .toSorted((a, b) => rank(a.path) - rank(b.path))
    .flatMap(({ text }) => [...text.replace(/\\\r?\n[ \t]*/g, '').matchAll(ENTRY)]);
  return new Map(entries.map(([, key = '', value = '']) => [unescaped(key), unescaped(value)]));
}
