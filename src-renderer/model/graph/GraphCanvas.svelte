<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import GraphNode from './GraphNode.svelte';
  import type { Group } from './grouped-graph.ts';
  import { edgePath, firstUnfolded, layOut, type PlacedGroup } from './lay-out.ts';

  interface Props {
    label: string;
    groups: Group[];
    active: number;
    /** The groups that can follow what is chosen. */
    next: number[];
    zoom: number;
    onchoose: (at: number) => void;
  }

  const { label, groups, active, next, zoom, onchoose }: Props = $props();
  const id = $props.id();
  const toggled = new SvelteMap<number, boolean>();
  const unfolded = $derived(firstUnfolded(groups));
  const layout = $derived(layOut(groups, (at) => toggled.get(at) ?? unfolded.has(at)));
  const activeNode = $derived(layout.shownAs[active]);
  const followers = $derived(new Set(next.flatMap((at) => layout.shownAs[at] ?? [])));

  /** Nearly every group can follow every other, so only the edges into a group from its parent are always drawn. */
  function wayIn({ at, group }: PlacedGroup): PlacedGroup | undefined {
    return groups[group.parent]?.next.includes(at) ? layout.shownAs[group.parent] : undefined;
  }

  $effect(() => {
    for (let above = groups[active]?.parent ?? -1; above >= 0; above = groups[above]?.parent ?? -1)
      toggled.set(above, true);
  });
</script>

<div class="scroll paper" role="group" aria-label={label}>
  <div class="sheet" style:width="{layout.width}px" style:height="{layout.height}px" style:zoom>
    <svg width={layout.width} height={layout.height} aria-hidden="true">
      <marker
        id="{id}-arrow"
        viewBox="0 0 8 8"
        refX="7"
        refY="4"
        markerWidth="7"
        markerHeight="7"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0,0 L8,4 L0,8 z" fill="context-stroke" />
      </marker>
      <g marker-end="url(#{id}-arrow)">
        {#each layout.nodes as node (node.at)}
          {const parent = $derived(wayIn(node))}
          {#if parent}<path d={edgePath(parent, node)} />{/if}
        {/each}
        {#each followers as node (node.at)}
          {#if activeNode}<path class="chosen" d={edgePath(activeNode, node)} />{/if}
        {/each}
      </g>
    </svg>
    {#each layout.nodes as node (node.at)}
      <GraphNode
        {node}
        active={node.at === activeNode?.at}
        follows={followers.has(node)}
        onchoose={() => onchoose(node.at)}
        ontoggle={() => toggled.set(node.at, node.folded > 0)}
      />
    {/each}
  </div>
</div>

<style>
  .paper {
    background: radial-gradient(var(--border) 1px, transparent 1px) 0 0 / 16px 16px local
      var(--surface-sunken);
  }

  .sheet {
    position: relative;
  }

  svg {
    position: absolute;
  }

  g {
    fill: none;
    stroke: var(--border-strong);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }

  .chosen {
    stroke: var(--accent);
  }
</style>
