<script lang="ts">
  import { untrack } from 'svelte';
  import type { Range } from '../../../src-main/design/text-edit.ts';
  import type { DesignDocument } from '../../lib/design-document.svelte.ts';
  import { assist, type AssistContext } from './assist.ts';
  import { editor, MarkerSeverity, rangeIn } from './monaco.ts';
  import { sharedEditor, showEditor } from './shared-editor.svelte.ts';
  import { changeTo, textModelOf } from './text-models.ts';

  const { design, context }: { design: DesignDocument; context: AssistContext } = $props();
  const model = untrack(() => textModelOf(design.projectId, design.text));

  export function reveal(range: Range): void {
    sharedEditor.setSelection(rangeIn(model, range));
    sharedEditor.revealRangeInCenterIfOutsideViewport(rangeIn(model, range));
    sharedEditor.focus();
  }

  function attach(element: HTMLElement) {
    const hideEditor = showEditor(element, model, 'Design document');
    const listening = model.onDidChangeContent(() => design.write(model.getValue()));
    const stopAssisting = assist(model, () => context);
    return () => {
      stopAssisting();
      listening.dispose();
      hideEditor();
    };
  }

  /** The board's edits are in the text's history, so the keys undo them wherever the focus is. */
  function undoAnywhere(event: KeyboardEvent) {
    const hasOwnHistory = (event.target as Element).closest('input, textarea, .monaco-editor, [role=dialog]');
    const key = event.key.toLowerCase();
    if (hasOwnHistory || !(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
    event.preventDefault();
    void (key === 'y' || event.shiftKey ? model.redo() : model.undo());
  }

  $effect.pre(() => {
    const changed = changeTo(model, design.text);
    if (changed) sharedEditor.revealRangeInCenterIfOutsideViewport(rangeIn(model, changed));
  });
  $effect(() => {
    if (context.analysis?.text !== design.text) return;
    const markers = context.analysis.diagnostics.map(({ severity, message, range }) => {
      const { startLineNumber, startColumn, endLineNumber, endColumn } = rangeIn(model, range);
      const level = severity === 'error' ? MarkerSeverity.Error : MarkerSeverity.Warning;
      return { severity: level, message, startLineNumber, startColumn, endLineNumber, endColumn };
    });
    editor.setModelMarkers(model, 'design', markers);
  });
</script>

<svelte:window onkeydown={undoAnywhere} />

<!-- Untracked, since attaching again would take the focus from the editor. -->
<div class="fill" style:overflow="hidden" {@attach (element) => untrack(() => attach(element))}></div>
