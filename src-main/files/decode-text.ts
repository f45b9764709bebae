import { UserError } from '../model/user-error.ts';

const UTF_8 = 'UTF-8';

/** Never guesses: one misread letter in an exclusion lets its event through. A byte order mark is dropped. */
function decode(bytes: Uint8Array, file: string, encoding: string, remedy: string): string {
  const refusal = (line: number) =>
    new UserError(`${file} is not ${encoding} text: line ${line} is in another encoding.`, remedy);
  const lineOf = (text: string, mark: string) => text.slice(0, text.indexOf(mark)).split('\n').length;
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw refusal(lineOf(new TextDecoder(encoding).decode(bytes), '\uFFFD'));
  }
  // Without a byte order mark, UTF-16 passes for UTF-8 with a NUL beside each letter.
  if (text.slice(0, 2).includes('\0')) throw refusal(1);
  return text;
}

export function decodeText(bytes: Uint8Array, file: string): string {
  return decode(bytes, file, UTF_8, 'Save it as UTF-8.');
}

export function decodeSource(bytes: Uint8Array, file: string, encoding = UTF_8): string {
  const remedy =
    'Name the source’s encoding, such as ISO-8859-1, with --encoding or as "encoding" in the design’s target.';
  return decode(bytes, file, checkedEncoding(encoding), remedy);
}

export function checkedEncoding(encoding: string): string {
  try {
    new TextDecoder(encoding);
    return encoding;
  } catch {
    throw new UserError(
      `There is no encoding called "${encoding}".`,
      'Give one such as UTF-8, ISO-8859-1, windows-1252, Shift_JIS or GBK.',
    );
  }
}
