/** What the probes of an executable, a library or a Python file stand for. */
export interface Outline {
  functions: { probe: number; file: string; line: number; name: string }[];
  /** A line may have several probes. */
  lines: { probe: number; file: string; line: number }[];
}
