/** What a terminal would obey, XML forbids, or would reorder the text around it. Tabs and line feeds aside. */
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}\u2028\u2029]/gu;

function spelledOut(character: string): string {
  return `\\u${(character.codePointAt(0) ?? 0).toString(16).padStart(4, '0')}`;
}

/** Text from the program under test, with every control character but tabs and line feeds made visible. */
export function plainLines(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(UNPRINTABLE, spelledOut);
}

/** The same on one line, cut to `width` characters. */
export function plainText(text: string, width = Infinity): string {
  const line = plainLines(text).replace(/[\t\n]+/g, ' ');
  return line.length > width ? `${line.slice(0, width - 1).toWellFormed()}…` : line;
}
