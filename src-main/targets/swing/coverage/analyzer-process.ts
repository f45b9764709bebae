import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { delimiter } from 'node:path';
import { createInterface } from 'node:readline';
import { builtFile } from '../../../installation.ts';
import { UserError } from '../../../model/user-error.ts';
import { jacocoClassPath } from './jacoco.ts';

/** The Java side of coverage. It ends when its input closes, and so with this process at the latest. */
export class AnalyzerProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #lines: AsyncIterator<string, undefined>;
  #errors = '';

  constructor(roots: string[]) {
    const classPath = [builtFile('coverage-analyzer.jar'), builtFile('probe.jar'), ...jacocoClassPath()].join(
      delimiter,
    );
    const options = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-cp', classPath];
    this.#child = spawn('java', [...options, 'CoverageAnalyzer', ...roots]);
    const note = (error: Error | string) => (this.#errors += `${String(error)}\n`);
    this.#child.on('error', note);
    this.#child.stdin.on('error', note);
    this.#child.stderr.setEncoding('utf8').on('data', note);
    this.#lines = createInterface(this.#child.stdout)[Symbol.asyncIterator]();
  }

  send(records: (string | number)[][]): void {
    this.#child.stdin.write(`${records.map((fields) => `${fields.join('\t')}\n`).join('')}\n`);
  }

  async receive(): Promise<string[][]> {
    const records: string[][] = [];
    for (;;) {
      const { done, value } = await this.#lines.next();
      if (done) {
        const remedy = "Check that java is on the PATH and that the program's jars can be read.";
        throw new UserError('The coverage analyzer stopped.', remedy, this.#errors);
      }
      if (value === '') return records;
      records.push(value.split('\t'));
    }
  }

  close(): void {
    this.#child.stdin.end();
  }
}
