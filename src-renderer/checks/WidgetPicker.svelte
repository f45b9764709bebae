<script lang="ts">
  import { MAIN_WINDOW } from '../../src-main/model/event.ts';
  import type { ModelIndex, WidgetArea } from '../model/model-index.ts';
  import WindowPicture from '../model/WindowPicture.svelte';
  import WindowSelect from '../model/WindowSelect.svelte';
  import Button from '../ui/Button.svelte';
  import Select from '../ui/Select.svelte';
  import { MATCHERS, widgetPathOf } from './check-source.ts';

  type Field = keyof typeof MATCHERS;
  interface Props {
    projectId: number;
    index: ModelIndex;
    onassert: (path: string, field: Field) => void;
  }

  const FIELDS = Object.keys(MATCHERS) as Field[];

  const { projectId, index, onassert }: Props = $props();
  let windowId = $state(MAIN_WINDOW);
  let picked = $state.raw<WidgetArea>();
  const paths = $derived([...new Set(picked?.events.flatMap((event) => widgetPathOf(event) ?? []))]);
  let path = $derived(paths[0]);
</script>

<div class="toolbar"><WindowSelect {index} bind:value={windowId} /></div>
<div class="fill stage">
  {#key windowId}
    <WindowPicture
      {projectId}
      {index}
      {windowId}
      excluded={new Set()}
      isMarked={({ key }) => key === picked?.key}
      onpick={(area) => (picked = area)}
    />
  {/key}
</div>
<div class="stack padded" role="group" aria-label="Assert on a widget" style:min-height="100px">
  {#if path === undefined}
    <p class="muted">Choose a widget in the picture to write an invariant about it.</p>
  {:else}
    {const chosen = $derived(path)}
    <div class="row">
      <Select
        label="Widget"
        options={paths.map((value) => ({ value, label: value }))}
        bind:value={() => chosen, (next) => (path = next)}
      />
    </div>
    <div class="row" style:flex-wrap="wrap">
      <span class="muted">Assert on</span>
      {#each FIELDS as field (field)}
        <Button onclick={() => onassert(chosen, field)}>{field}</Button>
      {/each}
    </div>
  {/if}
</div>
