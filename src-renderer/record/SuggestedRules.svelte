<script lang="ts">
  import { describeRule } from '../../src-main/design/describe-rule.ts';
  import { addRule } from '../../src-main/design/edits.ts';
  import { parseDesign } from '../../src-main/design/parse-design.ts';
  import type { Step } from '../../src-main/model/event.ts';
  import { meaningOf } from '../design/meaning-of.ts';
  import { editDesign } from '../lib/edit-design.ts';
  import { query } from '../lib/query.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';

  const { projectId, recordings }: { projectId: number; recordings: Step[][] } = $props();
  const suggestions = query('recordings.suggestRules', () => ({ projectId, recordings }));
  const design = query('designs.current', () => ({ projectId }));
  const written = $derived(
    new Set(parseDesign(design.data?.draft ?? design.data?.text ?? '').design.rules.map(meaningOf)),
  );
</script>

<h3>Suggested constraints</h3>
{#each suggestions.data ?? [] as { rule, evidence }, index (index)}
  {const words = $derived(describeRule(rule))}
  <div class="row">
    <div class="grow" style:overflow-wrap="anywhere">
      <p>{words}</p>
      <p class="muted small">{evidence}</p>
    </div>
    {#if written.has(meaningOf(rule))}
      <Badge tone="success">In the design</Badge>
    {:else}
      <Button
        aria-label="Accept: {words}"
        onclick={() => editDesign(projectId, (text) => addRule(text, rule))}
      >
        Accept
      </Button>
    {/if}
  </div>
{:else}
  <p class="muted small">
    None yet. Once the program is explored, an order that your recordings always keep, such as Copy before
    Paste, is offered here.
  </p>
{/each}
