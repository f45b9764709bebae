import type { YAMLError } from 'yaml';
import type { Diagnostics } from './diagnostics.ts';

/** Slips from pasting and from editors' settings, for which the parser's own message points elsewhere. */
const SLIPS = [
  {
    pattern: /^```.*\n?/gm,
    cause: 'A Markdown code fence is not YAML.',
    title: 'Remove the fences',
    mend: () => '',
  },
  {
    pattern: /(?<=^|[ :,-])\u00A0+/gm,
    cause: 'This is a no-break space, which YAML reads as a letter.',
    title: 'Use ordinary spaces',
    mend: (found: string) => ' '.repeat(found.length),
  },
  {
    pattern: /^ *\t[ \t]*/gm,
    cause: 'YAML is indented with spaces, not tabs.',
    title: 'Indent with spaces',
    mend: (found: string) => found.replaceAll('\t', '  '),
  },
];

export function explainSyntaxError(
  text: string,
  { pos: [start, end], message }: YAMLError,
  diagnostics: Diagnostics,
): void {
  const lineEnd = text.includes('\n', start) ? text.indexOf('\n', start) : text.length;
  for (const { pattern, cause, title, mend } of SLIPS) {
    const edits = [...text.matchAll(pattern)].map(({ 0: found, index }) => ({
      range: { start: index, end: index + found.length },
      text: mend(found),
    }));
    const culprit = edits.find(({ range }) => range.end >= start && range.start <= lineEnd);
    if (!culprit) continue;
    diagnostics.error(culprit.range, cause, { title, edits });
    return;
  }
  diagnostics.error({ start, end }, `This is not valid YAML: ${message.replace(/\.?$/, '.')}`);
}
