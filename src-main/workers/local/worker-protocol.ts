import type { RawInput } from '../../drive/raw-input.ts';
import type { RecordingListeners } from '../../drive/recording.ts';
import type { Rect } from '../../model/geometry.ts';
import type { Picture, PlannedStep, TestCase, TestResult } from '../../model/test.ts';
import type { WorkerSettings } from '../../model/worker-settings.ts';
import type { LoadedProgram } from '../identity/build-of.ts';

export interface LiveView {
  everyMs: number;
  maxWidth?: number;
  /** Only the part of the screen that the program has used. */
  cropped?: boolean;
}

export type Failure =
  | { kind: 'user-error'; cause: string; remedy: string; output: string | undefined }
  /** The worker died, stalled or lost its display. Another try may work. */
  | { kind: 'lost'; cause: string };

export interface Success {
  kind: 'result';
  result: TestResult;
  /** Only a worker's first result says what it has loaded. */
  program: LoadedProgram | undefined;
  /** Whether the worker's next test may do without a new process. */
  mayRestart: boolean;
}

export type Reply = Success | Failure;

/** What a worker answers. It takes them one at a time, in order. */
export interface WorkerRequests {
  test(test: TestCase, lastResultLost: boolean): Promise<Reply>;
  /** Starts the program for a live session, whose steps and inputs follow one by one. */
  begin(): Promise<Reply>;
  perform(step: PlannedStep): Promise<Reply>;
  input(input: RawInput): Promise<Reply>;
  linger(ms: number): Promise<Reply>;
  look(): Promise<Reply>;
  /** Has the recorder write down what it held back. */
  flushSteps(): Promise<Reply>;
}

export interface WorkerFunctions extends WorkerRequests {
  open(settings: WorkerSettings): void;
  /** Starts the program for the next test, in a new process. */
  startAhead(): void;
  abort(): void;
  watch(view: LiveView | null): void;
}

export interface Heartbeat {
  /** The program has come up for the request in hand. */
  hasStarted: boolean;
  /** The index of the planned step that is under way. */
  step?: number | undefined;
}

/** What a worker tells unasked. */
export interface WorkerEvents extends RecordingListeners {
  /** In a live session, `used` is the part of the screen that the program has used so far. */
  onFrame(frame: Picture, used?: Rect): void;
  /** It has observed the program again, or is about to begin a step. */
  onProgress(heartbeat: Heartbeat): void;
}
