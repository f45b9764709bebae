import { MediaQuery } from 'svelte/reactivity';

/** `darkTheme.current` is reactive. */
export const darkTheme = new MediaQuery('prefers-color-scheme: dark');

/** A design token's value, for what is painted on a canvas. Reactive: it is read again when the theme changes. */
export function token(name: `--${string}`): string {
  void darkTheme.current;
  return getComputedStyle(document.documentElement).getPropertyValue(name);
}
