<script lang="ts">
  import { plainText } from '../../src-main/report/plain-text.ts';
  import type { Verdict } from '../../src-main/studio/verdict-of.ts';
  import Notice from '../ui/Notice.svelte';

  const VERDICTS = {
    reproduced: { tone: 'danger', title: 'Reproduced: the program failed in the same way.' },
    'other-failure': { tone: 'warning', title: 'The program failed, but in another way.' },
    blocked: { tone: 'warning', title: 'A step could not be done.' },
    unjudged: { tone: 'accent', title: 'The steps are done. Compare this screen with the Difference tab.' },
    passed: { tone: 'success', title: 'Not reproduced: the program did not fail this time.' },
  } as const;

  const { verdict }: { verdict: Verdict } = $props();
</script>

<Notice {...VERDICTS[verdict.kind]}>
  {#if verdict.detail}<p>{plainText(verdict.detail, 300)}</p>{/if}
</Notice>
