import type { GuiEvent } from '../../src-main/model/event.ts';

export const CHECKS_IMPORT = "import { expect, invariant, property } from 'rummage';\n";

/** Only a plain click has no word of its own at the end of its id. */
export function widgetPathOf({ id, gesture, role }: GuiEvent): string | undefined {
  if (role === 'window') return undefined;
  const hasWord = gesture !== 'click' || role === 'canvas' || role === 'text-area';
  return hasWord ? id.slice(0, id.lastIndexOf('/')) : id;
}

/** What stands between the quotes of a string literal. */
export function escaped(text: string, quote: string): string {
  return JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\.|['`]|\$(?=\{)/g, (each) => {
      if (each === '\\"') return quote === '"' ? each : '"';
      return each === quote || (each === '$' && quote === '`') ? `\\${each}` : each;
    });
}

/** The name that is being typed at the end of a line, if it is a widget's or an event's. */
export function nameBeingTyped(
  line: string,
): { of: 'widget' | 'event'; quote: string; typed: string } | undefined {
  const [, method, quote = '', typed = ''] =
    /\.(widget|can|do)\(\s*(['"`])((?:\\.|(?!\2)[^\\])*)$/.exec(line) ?? [];
  return method === undefined ? undefined : { of: method === 'widget' ? 'widget' : 'event', quote, typed };
}

/** The matcher with which an invariant on each field starts out. */
export const MATCHERS = {
  text: "not.toBe('')",
  enabled: 'toBe(true)',
  checked: 'toBe(true)',
  rows: 'not.toHaveLength(0)',
};

/** The checks with one more invariant, under a name that they do not use yet. */
export function withInvariant(checks: string, path: string, field: keyof typeof MATCHERS): string {
  const words = `${path} ${field}`.match(/\p{L}[\p{L}\d]*/gu) ?? [];
  const stem = words
    .map((word, index) =>
      word.replace(/^./u, (initial) => (index === 0 ? initial.toLowerCase() : initial.toUpperCase())),
    )
    .join('');
  let name = stem;
  for (let number = 2; checks.includes(` ${name} `); number++) name = `${stem}${number}`;
  const assertion = `expect(app.widget('${escaped(path, "'")}').${field}).${MATCHERS[field]};`;
  return `${(checks.trim() ? checks : CHECKS_IMPORT).trimEnd()}\n\nexport const ${name} = invariant((app) => {\n  ${assertion}\n});\n`;
}
