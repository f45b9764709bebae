import { availableParallelism } from 'node:os';

/** Prints a heading row and the rows after it as a Markdown table. */
export function printTable([heading = [], ...rows]: (string | number)[][]): void {
  for (const cells of [heading, heading.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
  console.log();
}

/** The value of an option such as `--seconds=60`. */
export function benchOption(name: string): string | undefined {
  return process.argv.find((word) => word.startsWith(`--${name}=`))?.slice(name.length + 3);
}

/** Five seeds, or one with `--quick`, unless `--seeds=N` says otherwise. */
export function benchSeeds(): number[] {
  const count = Number(benchOption('seeds') ?? (process.argv.includes('--quick') ? 1 : 5));
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** Works through the items with as many under way as there are cores. */
export async function onEachCore<T>(items: T[], work: (item: T) => Promise<void>): Promise<void> {
  const queue = items.values();
  const lane = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, lane));
}
