import { spawnSync } from 'node:child_process';

const TIME_LIMIT_MS = 20_000;
/** Without the column. */
const SOURCE = /^(?!\?\?).+?:[1-9]\d*/;

/** The lines that a tool prints. None, if it is not installed. */
export function runElfutils(tool: 'addr2line' | 'nm' | 'readelf', words: string[], input = ''): string[] {
  const { stdout } = spawnSync(`eu-${tool}`, words, {
    input,
    encoding: 'utf8',
    // Without the tester's DEBUGINFOD_URLS, nothing is fetched from the network.
    env: { PATH: process.env.PATH },
    timeout: TIME_LIMIT_MS,
    maxBuffer: Infinity,
  }) as { stdout: string | null };
  return stdout ? stdout.trimEnd().split('\n') : [];
}

function asInput(addresses: number[]): string {
  return addresses.map((address) => `0x${address.toString(16)}\n`).join('');
}

/** A function, and where in its source an instruction is. */
export interface SourcePlace {
  name?: string | undefined;
  /** `file:line`. */
  source?: string | undefined;
}

/** For each address, the functions that are inlined there, and last the one that holds them. */
export function placesOf(file: string, addresses: number[]): SourcePlace[][] {
  const options = ['--addresses', '--functions', '--demangle', '--inlines', '--absolute', `--exe=${file}`];
  const answers = runElfutils('addr2line', options, asInput(addresses))
    .join('\n')
    .split(/^0x[\da-f]+\n/m)
    .slice(1);
  return answers.map((answer) =>
    Array.from(answer.matchAll(/(.+?)(?: inlined at .*)?\n(.+)/g), ([, name, source = '']) => ({
      name: name === '??' ? undefined : name?.replace(/@.*/, ''),
      source: SOURCE.exec(source)?.[0],
    })),
  );
}

/** The `file:line` of each address, where debug information has it. */
export function sourcesOf(file: string, addresses: number[]): (string | undefined)[] {
  const answers = runElfutils('addr2line', ['--absolute', `--exe=${file}`], asInput(addresses));
  return answers.map((answer) => SOURCE.exec(answer)?.[0]);
}

/** By address. To ask `placesOf` would search all symbols for each function. */
export function functionNames(file: string): Map<number, string> {
  const rows = [['--dynamic'], []].flatMap((table) =>
    runElfutils('nm', [...table, '--demangle', '--defined-only', '--format=bsd', file]),
  );
  return new Map(
    rows.flatMap((row) => {
      const [, address = '', name] = /^([\da-f]+) \w (.+)/.exec(row) ?? [];
      return name === undefined ? [] : [[parseInt(address, 16), name]];
    }),
  );
}
