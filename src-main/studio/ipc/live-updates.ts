import type { ReplayVerdict } from '../../bugs/replay-verdict.ts';
import type { FilmStep } from '../../library/views/bug.ts';
import type { AssertedStep } from '../../model/check.ts';
import type { ShownWidget } from '../../model/snapshot.ts';
import type { Rect } from '../../model/geometry.ts';
import type { Picture, TestResult } from '../../model/test.ts';

/** The whole private screen, whenever it has changed. */
export interface ScreenUpdate {
  type: 'frame';
  picture: Picture;
  /** The part that the program has used so far. */
  area: Rect | undefined;
}

/** `unjudged` is for a difference from a reference build, which only the tester's eye can confirm. */
export type LiveVerdict = ReplayVerdict | { kind: 'unjudged' };

export type ReplayUpdate =
  | ScreenUpdate
  /** The program is waiting after this many steps. A verdict ends the replay. */
  | { type: 'waiting'; done: number; verdict?: LiveVerdict };

export type RecordedStep = Pick<FilmStep, 'event' | 'value' | 'label' | 'gesture' | 'reaching'> &
  AssertedStep;

export type RecordUpdate =
  | ScreenUpdate
  /** The set-up steps of this revision of the design are done. */
  | { type: 'ready'; revisionId: number }
  | { type: 'step'; step: RecordedStep }
  /** Input that reached the program, but amounts to no step. */
  | { type: 'unrecorded'; what: string }
  /** Answers the control `look`. */
  | { type: 'widgets'; widgets: ShownWidget[] }
  | { type: 'ended'; findings: TestResult['findings'] };
