<script lang="ts">
  import { plainText } from '../../src-main/report/plain-text.ts';
  import type { LiveVerdict } from '../../src-main/studio/ipc/live-updates.ts';
  import Notice from '../ui/Notice.svelte';

  const VERDICTS = {
    reproduced: { tone: 'danger', title: 'Reproduced: the program failed in the same way.' },
    ignored: { tone: 'accent', title: 'It failed in the same way, but the design ignores that.' },
    'other-failure': { tone: 'warning', title: 'The program failed, but in another way.' },
    blocked: { tone: 'warning', title: 'A step could not be done.' },
    unjudged: { tone: 'accent', title: 'The steps are done. Compare this screen with the Difference tab.' },
    passed: { tone: 'success', title: 'Not reproduced: the program did not fail this time.' },
  } as const;

  const { verdict }: { verdict: LiveVerdict } = $props();
  const detail = $derived(
    'finding' in verdict ? verdict.finding.message : 'obstacle' in verdict ? verdict.obstacle.detail : '',
  );
</script>

<Notice {...VERDICTS[verdict.kind]}>
  {#if detail}<p>{plainText(detail, 300)}</p>{/if}
</Notice>
