import { basename, normalize } from 'node:path';
import { moduleName } from '../../../stacks/native.ts';
import { functionNames, sourcesOf } from '../binary/elfutils.ts';
import { probesOf } from './module-probes.ts';
import type { Outline } from './outline.ts';

const SYSTEM_HEADER = /^\/usr\/(local\/)?(include|lib)\//;

/** Without debug information, the module itself stands for the file of all its functions. */
export function moduleOutline(path: string): Outline {
  const { offsets, functions, hasLines } = probesOf(path);
  const names = functionNames(path);
  const sources = sourcesOf(path, offsets);
  const hasSources = sources.some(Boolean);
  const places = offsets.flatMap((offset, probe) => {
    const [, file, line = 1] = /(.*):(\d+)$/.exec(sources[probe] ?? '') ?? [];
    // The rest is what the linker adds, and what comes from libraries' headers.
    if (hasSources && (file === undefined || SYSTEM_HEADER.test(normalize(file)))) return [];
    return { probe, offset, file: normalize(file ?? basename(path)), line: Number(line) };
  });
  return {
    functions: places
      .filter(({ offset }) => functions.has(offset))
      .map(({ offset, ...place }) => ({
        ...place,
        name: names.get(offset) ?? `${moduleName(path)}@0x${offset.toString(16)}`,
      })),
    lines: hasLines ? places : [],
  };
}
