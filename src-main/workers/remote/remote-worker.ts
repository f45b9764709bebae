/** One `rummage worker`, as a run lists it. */
export interface RemoteWorker {
  name: string;
  /** How many tests it runs at once. */
  slots: number;
  /** How many results it has sent. */
  tests: number;
  /** `refused` has another build; `failed` could not run a test. */
  state: 'working' | 'left' | 'refused' | 'failed';
}
