import { applyTheme, editor, EDITOR_OPTIONS } from './monaco.ts';

$effect.root(() => {
  $effect.pre(applyTheme);
});

/** One editor serves every visit to the screen: making it costs more than all the rest, and it keeps its cursor. */
export const editorElement = Object.assign(document.createElement('div'), { className: 'fill' });

export const sharedEditor = editor.create(editorElement, {
  ...EDITOR_OPTIONS,
  model: null,
  ariaLabel: 'Design document',
  quickSuggestions: { other: true, strings: true, comments: false },
  wordBasedSuggestions: 'off',
  suggest: { insertMode: 'replace' },
});
