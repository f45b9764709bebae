import { spawnSync } from 'node:child_process';

const TIME_LIMIT_MS = 20_000;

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

/** A function, and where in its source an instruction is. */
export interface SourcePlace {
  name?: string | undefined;
  /** `file:line`. */
  source?: string | undefined;
}

/** For each address, the functions that are inlined there, and last the one that holds them. */
export function placesOf(file: string, addresses: number[]): SourcePlace[][] {
  const input = addresses.map((address) => `0x${address.toString(16)}\n`).join('');
  const options = ['--addresses', '--functions', '--demangle', '--inlines', '--absolute', `--exe=${file}`];
  const answers = runElfutils('addr2line', options, input)
    .join('\n')
    .split(/^0x[\da-f]+\n/m)
    .slice(1);
  return answers.map((answer) =>
    Array.from(answer.matchAll(/(.+?)(?: inlined at .*)?\n(.+)/g), ([, name, source = '']) => ({
      name: name === '??' ? undefined : name?.replace(/@.*/, ''),
      source: /^(?!\?\?).+?:[1-9]\d*/.exec(source)?.[0],
    })),
  );
}
