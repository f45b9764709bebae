import type { Desktop } from '../desktop/desktop.ts';
import type { RunningTest } from '../properties/running-test.ts';
import { canvasPixels } from './gui-state.ts';
import type { Observer } from './observer.ts';
import { snapshotOf } from './snapshot.ts';

type Seen = Pick<RunningTest, 'snapshot' | 'pixels' | 'unfinished' | 'waitFor'>;

/** The program as checks see it. */
export function seenBy(observer: Observer, desktop: Desktop): Seen {
  const isCertain = (id: string) => !observer.target.guessesTimers || id.startsWith('thread ');
  return {
    snapshot: () => snapshotOf(observer.view),
    pixels: () => canvasPixels(observer.view, desktop),
    unfinished: () => (observer.tellsOfWork ? observer.unfinished.filter(isCertain) : undefined),
    waitFor: (isMet, ms) => observer.waitFor(isMet, ms),
  };
}
