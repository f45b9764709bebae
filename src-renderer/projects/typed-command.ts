import { split } from 'shlex';

/** A jar cannot be started by itself. */
export function commandFor(file: string): string[] {
  return /\.jar$/i.test(file) ? ['java', '-jar', file] : [file];
}

/** The words of a command as a shell would split them; none while a quote is still open. */
export function typedCommand(text: string): string[] {
  try {
    const [first, ...rest] = split(text);
    return first ? [...commandFor(first), ...rest] : [];
  } catch {
    return [];
  }
}
