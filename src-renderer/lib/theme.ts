import { MediaQuery } from 'svelte/reactivity';

/** `darkTheme.current` is reactive. */
export const darkTheme = new MediaQuery('prefers-color-scheme: dark');

const values = new Map<string, string>();

/** A design token's value, for what is painted on a canvas. Reactive: it is read again when the theme changes. */
export function token(name: `--${string}`): string {
  // Asking for a computed style makes the page lay itself out, so each answer is kept.
  const key = `${darkTheme.current ? 'dark' : 'light'} ${name}`;
  const value = values.get(key) ?? getComputedStyle(document.documentElement).getPropertyValue(name);
  values.set(key, value);
  return value;
}
