import { join } from 'shlex';
import { plainText } from './plain-text.ts';

/** A command as it would be typed, safe to show and to paste. */
export function shellLine(command: string[]): string {
  return plainText(join(command));
}
