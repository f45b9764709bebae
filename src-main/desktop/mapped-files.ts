import { readProcessFile } from './process-table.ts';

/** The executables and libraries that these processes have loaded. */
export function mappedFiles(processIds: number[]): string[] {
  return [...new Set(processIds.flatMap((id) => readProcessFile(id, 'maps').match(/\/.*/g) ?? []))];
}
