import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Measurement, Part } from './measure.ts';

function keyOf({ program, contender, seed, budgetSeconds }: Part): string {
  return [program, contender, seed, budgetSeconds].join();
}

/** One JSON line for each run, added as it ends. The last line for a part counts. */
export class ResultsFile {
  readonly #file: string;
  readonly #latest: Map<string, Measurement>;

  constructor(file: string) {
    const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
    const measurements = lines.map((line) => JSON.parse(line) as Measurement);
    this.#file = file;
    this.#latest = new Map(measurements.map((measurement) => [keyOf(measurement), measurement]));
  }

  get(part: Part): Measurement | undefined {
    return this.#latest.get(keyOf(part));
  }

  add(measurement: Measurement): void {
    mkdirSync(dirname(this.#file), { recursive: true });
    appendFileSync(this.#file, `${JSON.stringify(measurement)}\n`);
    this.#latest.set(keyOf(measurement), measurement);
  }
}
