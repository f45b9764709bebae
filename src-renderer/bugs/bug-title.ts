import { plainText } from '../../src-main/report/plain-text.ts';

const MOST_CHARACTERS = 300;

/** Without the exception's package, which would fill a narrow list with `java.lang.`. */
export function bugTitle({ message }: { message: string }): string {
  return plainText(message.replace(/^([a-z]\w*\.)+(?=[A-Z])/, ''), MOST_CHARACTERS);
}
