import type { Finding } from '../model/finding.ts';
import { type Window, descendants } from '../model/widget.ts';
import { LINE_LENGTH, type Oracle } from './oracle.ts';
import { firstMatch } from './patterns.ts';

function textOf(window: Window): string {
  const texts = descendants(window)
    .filter(({ role, editable }) => role === 'label' || (role.startsWith('text') && !editable))
    .map(({ name, value }) => value ?? name);
  return `${window.title}: ${texts.join(' ')}`.replace(/\s+/g, ' ').slice(0, LINE_LENGTH);
}

/** Dialogs whose words match a pattern of the tester's. */
export const dialogPattern: Oracle = ({ screen }, { dialogPatterns }) => {
  if (dialogPatterns.length === 0) return [];
  return screen.windows
    .filter(({ kind }) => kind === 'dialog')
    .map(textOf)
    .flatMap((text): Finding[] => {
      const match = firstMatch(dialogPatterns, text);
      return match
        ? [{ kind: 'state', origin: 'dialog', message: text.trim(), stack: text.slice(match.index) }]
        : [];
    });
};
