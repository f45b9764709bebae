<script lang="ts">
  import type { Assertion } from '../../src-main/model/check.ts';
  import type { ShownWidget } from '../../src-main/model/snapshot.ts';
  import { searchFor } from '../lib/search-for.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ListBox from '../ui/ListBox.svelte';
  import SearchBox from '../ui/SearchBox.svelte';
  import { assertionsOn, assertionText } from './assertions.ts';

  interface Props {
    widgets: ShownWidget[];
    onassert: (assertion: Assertion) => void;
    onclose: () => void;
  }

  const { widgets, onassert, onclose }: Props = $props();
  let search = $state('');
  const matches = $derived(searchFor(search));
  const offered = $derived(widgets.flatMap(assertionsOn).filter((each) => matches(assertionText(each))));
  let chosen = $derived(offered[0]);
</script>

<Dialog
  title="Assert on a widget"
  description="This is what the program shows now. Choose what must hold after the last step."
  width={560}
  {onclose}
  onsubmit={() => chosen && onassert(chosen)}
>
  <div class="row"><SearchBox label="Search widgets" bind:value={search} /></div>
  <div class="fill" style:flex="0 1 260px">
    <ListBox
      label="Assertions"
      items={offered}
      key={assertionText}
      selected={chosen && assertionText(chosen)}
      onselect={(each) => (chosen = each)}
    >
      {#snippet children(each)}<div class="truncate">{assertionText(each)}</div>{/snippet}
    </ListBox>
  </div>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!chosen}>Add assertion</Button>
  {/snippet}
</Dialog>
