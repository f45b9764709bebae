import { applyTheme, editor, EDITOR_OPTIONS } from './monaco.ts';

$effect.root(() => {
  $effect.pre(applyTheme);
});

/** One editor serves every visit to the screen: making it costs more than all the rest, and it keeps its cursor. */
const editorElement = Object.assign(document.createElement('div'), { className: 'fill' });

export const sharedEditor = editor.create(editorElement, {
  ...EDITOR_OPTIONS,
  model: null,
  quickSuggestions: { other: true, strings: true, comments: false },
  wordBasedSuggestions: 'off',
  suggest: { insertMode: 'replace' },
});

/** Moves the editor into an element. Returns the way to take it out. */
export function showEditor(element: HTMLElement, model: editor.ITextModel, ariaLabel: string): () => void {
  element.append(editorElement);
  sharedEditor.setModel(model);
  sharedEditor.updateOptions({ ariaLabel });
  sharedEditor.layout();
  return () => {
    if (editorElement.parentElement === element) editorElement.remove();
  };
}
