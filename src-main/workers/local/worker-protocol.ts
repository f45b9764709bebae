import type { RawInput } from '../../drive/raw-input.ts';
import type { Rect } from '../../model/geometry.ts';
import type { ToolkitName } from '../../model/program.ts';
import type { PerformedStep, Picture, PlannedStep, TestCase, TestResult } from '../../model/test.ts';
import type { WorkerSettings } from '../../model/worker-settings.ts';

/** Work that is answered with one `Reply`. A worker does its jobs in order. */
export type Job =
  | { kind: 'test'; test: TestCase; lastResultLost: boolean }
  /** Starts the program for a live session, whose steps and inputs follow one by one. */
  | { kind: 'begin' }
  | { kind: 'step'; step: PlannedStep }
  | { kind: 'input'; input: RawInput }
  | { kind: 'linger'; ms: number }
  | { kind: 'end-typing' };

export type ToWorker =
  | { kind: 'settings'; settings: WorkerSettings }
  | { kind: 'job'; job: Job }
  | { kind: 'abort' }
  | { kind: 'watch'; view: LiveView | undefined };

export interface LiveView {
  everyMs: number;
  maxWidth?: number;
  /** Only the part of the screen that the program has used. */
  cropped?: boolean;
}

export type Reply =
  | { kind: 'result'; result: TestResult; toolkit: ToolkitName | undefined; codeLocations: string[] }
  | { kind: 'problem'; cause: string; remedy: string; output: string | undefined }
  /** Something other than the program went wrong. Another try may work. */
  | { kind: 'mishap'; cause: string };

export type FromWorker =
  | Reply
  | { kind: 'frame'; frame: Picture; used: Rect | undefined }
  | { kind: 'recorded'; step: PerformedStep };
