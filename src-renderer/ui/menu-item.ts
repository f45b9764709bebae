import type { Icon } from './icon.ts';

export interface MenuItem {
  label: string;
  icon?: Icon;
  onselect: () => void;
  danger?: boolean;
  /** Draws a line above it. */
  separated?: boolean;
}
