import { readdirSync, readlinkSync } from 'node:fs';
import { mappedFiles } from '../desktop/mapped-files.ts';
import { readProcessFile } from '../desktop/process-table.ts';
import type { MainProcess } from './program-code.ts';
import type { Target, Toolkit } from './target.ts';

/** A process may end, or close a file, at any moment. */
function orNothing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/**
 * Describes the oldest of a target's processes that uses its toolkit. `outside` turns the paths in a text
 * into those of the tester's machine.
 */
export function mainProcessOf(
  target: Target,
  toolkit: Toolkit,
  outside: (text: string) => string,
): MainProcess | undefined {
  const id = target.process.processIds().find((each) => toolkit.recognises(mappedFiles([each])));
  if (id === undefined) return undefined;
  const link = (name: string) => outside(orNothing(() => readlinkSync(`/proc/${id}/${name}`)) ?? '');
  const list = (name: string) => readProcessFile(id, name).split('\0').filter(Boolean).map(outside);
  const searchPaths = list('environ').flatMap((entry) => {
    const [, name, value = ''] = /^(\w*PATH)=(.*)/s.exec(entry) ?? [];
    return name ? [[name, value] as const] : [];
  });
  return {
    executable: link('exe'),
    words: list('cmdline'),
    folder: link('cwd'),
    searchPaths: Object.fromEntries(searchPaths),
    mappedFiles: mappedFiles([id]),
    openFiles: (orNothing(() => readdirSync(`/proc/${id}/fd`)) ?? []).map((descriptor) =>
      link(`fd/${descriptor}`),
    ),
    codeLocations: (target.codeLocations?.() ?? []).map(outside),
  };
}
