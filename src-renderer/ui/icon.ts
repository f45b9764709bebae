import type { LucideIcon } from '@lucide/svelte';

/** Import icons one by one, as `@lucide/svelte/icons/play`: the package's index triples the build's time. */
export type Icon = LucideIcon;
