import { descendantsOf, isLive, readProcessFile } from '../../src-main/desktop/process-table.ts';

const ROLES = {
  worker: /^\S+ (--\S+ )*\S+worker-main/,
  display: /^(Xvfb|openbox) /,
  program: /^\S*java (?!.*CoverageAnalyzer)/,
};

/** The running descendants of `ancestors` that play a role in a run. */
export function processesIn(role: keyof typeof ROLES, ancestors: number[]): number[] {
  const commandOf = (id: number) => readProcessFile(id, 'cmdline').replaceAll(' ', '_').replaceAll('\0', ' ');
  return ancestors
    .flatMap((id) => descendantsOf(id))
    .filter((id) => isLive(id) && ROLES[role].test(commandOf(id)));
}
