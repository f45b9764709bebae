const SIGNALS = { sample: 'SIGURG', 'set-breakpoints': 'SIGWINCH' };

/** Asks the probe in one of the program's processes. */
export function signalProbe(processId: number, request: keyof typeof SIGNALS): void {
  try {
    process.kill(processId, SIGNALS[request]);
  } catch {
    // It has just ended, which its exit tells.
  }
}
