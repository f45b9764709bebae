<script lang="ts" module>
  import { editor, EDITOR_OPTIONS } from './monaco.ts';

  // Never disposed: Monaco hands the newest editor's services to every editor's completion and quick fixes.
  const host = Object.assign(document.createElement('div'), { className: 'fill' });
  const [original, modified] = [editor.createModel('', 'yaml'), editor.createModel('', 'yaml')];
  const view = editor.createDiffEditor(host, {
    ...EDITOR_OPTIONS,
    readOnly: true,
    renderSideBySide: false,
    renderOverviewRuler: false,
    renderGutterMenu: false,
    renderMarginRevertIcon: false,
    ignoreTrimWhitespace: false,
    tabFocusMode: true,
  });
  view.setModel({ original, modified });
  // The editors lose their names when they are given a model.
  const names: editor.IDiffEditorConstructionOptions = {
    originalAriaLabel: 'The revision',
    modifiedAriaLabel: 'Changes since the revision',
  };
  view.updateOptions(names);
</script>

<script lang="ts">
  const { before, after }: { before: string; after: string } = $props();

  function attach(element: HTMLElement) {
    element.append(host);
    view.layout();
    return () => host.remove();
  }

  $effect(() => original.setValue(before));
  $effect(() => modified.setValue(after));
</script>

<div class="fill" style:overflow="hidden" {@attach attach}></div>
