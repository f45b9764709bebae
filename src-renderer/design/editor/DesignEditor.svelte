<script lang="ts">
  import { untrack } from 'svelte';
  import type { Range } from '../../../src-main/design/text-edit.ts';
  import type { DesignDocument } from '../design-document.svelte.ts';
  import { assist, type AssistContext } from './assist.ts';
  import { applyTheme, editor, EDITOR_OPTIONS, MarkerSeverity, rangeIn } from './monaco.ts';
  import { changeTo, textModelOf } from './text-models.ts';

  const { design, context }: { design: DesignDocument; context: AssistContext } = $props();
  const model = untrack(() => textModelOf(design.projectId, design.text));
  let view: editor.IStandaloneCodeEditor | undefined;

  export function reveal(range: Range): void {
    view?.setSelection(rangeIn(model, range));
    view?.revealRangeInCenterIfOutsideViewport(rangeIn(model, range));
    view?.focus();
  }

  function attach(element: HTMLElement) {
    const created = editor.create(element, {
      ...EDITOR_OPTIONS,
      model,
      ariaLabel: 'Design document',
      quickSuggestions: { other: true, strings: true, comments: false },
      wordBasedSuggestions: 'off',
      suggest: { insertMode: 'replace' },
    });
    created.onDidChangeModelContent(() => design.write(model.getValue()));
    const stopAssisting = assist(model, () => context);
    view = created;
    return () => {
      stopAssisting();
      created.dispose();
    };
  }

  $effect.pre(applyTheme);
  $effect.pre(() => {
    const changed = changeTo(model, design.text);
    if (changed) view?.revealRangeInCenterIfOutsideViewport(rangeIn(model, changed));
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

<div class="fill" style:overflow="hidden" {@attach (element) => untrack(() => attach(element))}></div>
