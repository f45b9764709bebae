<script lang="ts">
  interface Props {
    /** Absent for a step that only leads to the next one. */
    number: number | undefined;
    text: string;
    tone?: 'danger' | 'success';
  }

  const { number, text, tone }: Props = $props();
</script>

<div class={['line grow', { muted: number === undefined }]}>
  <span class={['mark', tone, { dot: number === undefined }]}>{number ?? ''}</span>
  <span class="grow">{text}</span>
</div>

<style>
  .line {
    display: flex;
    gap: 10px;
    line-height: 20px;
    overflow-wrap: anywhere;
  }

  .mark {
    flex: none;
    min-width: 20px;
    height: 20px;
    border-radius: 10px;
    background: var(--border);
    font-size: var(--text-xs);
    font-weight: 600;
    text-align: center;
  }

  .dot {
    background: var(--border-strong);
    scale: 0.35;
  }

  .danger {
    background: var(--danger-fill);
    color: var(--on-fill);
  }

  .success {
    background: var(--success);
    color: var(--surface);
  }
</style>
