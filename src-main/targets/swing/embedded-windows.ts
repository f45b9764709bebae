import { contains, pointIn } from '../../model/geometry.ts';
import type { Window } from '../../model/widget.ts';

/** To its own toolkit, JavaFX within Swing is a window, and so is Swing within JavaFX. */
type ToldWindow = Window & { isEmbedded?: true };

/** Moves the widgets of each embedded window into the real window that it lies in. */
export function withEmbedded(windows: ToldWindow[]): Window[] {
  const real = windows.filter(({ isEmbedded }) => !isEmbedded);
  for (const { bounds, children } of windows.filter(({ isEmbedded }) => isEmbedded)) {
    // A dialog over the host may hold the same point.
    const index = real.findIndex((window) => contains(window.bounds, pointIn(bounds)));
    const host = real[index];
    if (host) real[index] = { ...host, children: [...host.children, ...children] };
  }
  return real;
}
