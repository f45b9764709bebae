<!-- The file of checks, written to disk as it is typed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ChecksText } from '../../src-main/library/views/design.ts';
  import type { GuiEvent } from '../../src-main/model/event.ts';
  import { resultOf, type SerializedError } from '../../src-main/studio/serialized-error.ts';
  import { editor, rangeIn, Uri } from '../design/editor/monaco.ts';
  import { sharedEditor, showEditor } from '../design/editor/shared-editor.svelte.ts';
  import { changeTo } from '../design/editor/text-models.ts';
  import { call } from '../lib/call.svelte.ts';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { completeNames } from './complete-names.ts';
  import './typescript.ts';

  const { projectId, checks, events }: { projectId: number; checks: ChecksText; events: GuiEvent[] } =
    $props();
  const uri = Uri.file('/checks.ts');
  const model = editor.getModel(uri) ?? editor.createModel('', 'typescript', uri);
  let onDisk = untrack(() => checks.text);
  let shown = '';
  let writing = false;
  let error = $state.raw<SerializedError>();

  export function edit(change: (text: string) => string): void {
    const changed = changeTo(model, change(model.getValue()));
    if (changed) sharedEditor.revealRangeInCenterIfOutsideViewport(rangeIn(model, changed));
    sharedEditor.focus();
  }

  /** Monaco evens out line ends, which is no reason to write the file. */
  function load(text: string) {
    writing = true;
    model.setValue(text);
    [onDisk, shown, writing] = [text, model.getValue(), false];
  }

  async function write() {
    if (writing) return;
    writing = true;
    const text = model.getValue();
    const result = await resultOf(() => call('checks.write', { projectId, before: onDisk, text }));
    writing = false;
    error = 'error' in result ? result.error : undefined;
    if (error) return;
    onDisk = shown = text;
    if (model.getValue() !== text) await write();
  }

  function attach(element: HTMLElement) {
    load(checks.text);
    const hideEditor = showEditor(element, model, 'Checks');
    const listening = model.onDidChangeContent(() => void write());
    const stopCompleting = completeNames(() => events);
    return () => {
      stopCompleting();
      listening.dispose();
      hideEditor();
    };
  }

  // Another editor may have changed the file.
  $effect(() => {
    if (checks.text !== onDisk && !writing && model.getValue() === shown) load(checks.text);
  });
</script>

{#if error}<div class="padded"><ErrorNotice {error} /></div>{/if}
<div class="fill" style:overflow="hidden" {@attach (element) => untrack(() => attach(element))}></div>
