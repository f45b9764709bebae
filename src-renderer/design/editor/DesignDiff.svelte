<script lang="ts">
  import { untrack } from 'svelte';
  import { editor, EDITOR_OPTIONS } from './monaco.ts';

  const { before, after }: { before: string; after: string } = $props();
  const original = editor.createModel(
    untrack(() => before),
    'yaml',
  );
  const modified = editor.createModel(
    untrack(() => after),
    'yaml',
  );

  function attach(element: HTMLElement) {
    const view = editor.createDiffEditor(element, {
      ...EDITOR_OPTIONS,
      readOnly: true,
      renderSideBySide: false,
      renderOverviewRuler: false,
      renderGutterMenu: false,
      renderMarginRevertIcon: false,
      ignoreTrimWhitespace: false,
      tabFocusMode: true,
    });
    const comparison = view.createViewModel({ original, modified });
    view.setModel(comparison);
    // The editors lose their names when they are given a model.
    const names: editor.IDiffEditorConstructionOptions = {
      originalAriaLabel: 'The revision',
      modifiedAriaLabel: 'Changes since the revision',
    };
    view.updateOptions(names);
    return () => {
      for (const part of [view, comparison, original, modified]) part.dispose();
    };
  }

  $effect(() => original.setValue(before));
  $effect(() => modified.setValue(after));
</script>

<div class="fill" style:overflow="hidden" {@attach attach}></div>
