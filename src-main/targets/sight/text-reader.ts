import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import { promisify } from 'node:util';
import { UserError } from '../../model/user-error.ts';
import { asPrint } from './lettering.ts';
import type { GreyImage } from './regions.ts';
import { tiffOf } from './tiff.ts';

const MOST_REMEMBERED = 50_000;
const PAGE_END = '\f';
/** Each page is one line, and is not tried again as white on black. */
const OPTIONS = ['-l', 'eng', '--psm', '7', '--dpi', '300', '-c', 'tessedit_do_invert=0'];

/** Reads words with Tesseract. The same pixels are read only once, however often the program starts. */
export class TextReader {
  readonly #texts = new Map<string, string>();

  /** Each phrase is read by itself, so its text does not depend on what else is on the screen. */
  async read(inks: GreyImage[]): Promise<string[]> {
    if (this.#texts.size > MOST_REMEMBERED) this.#texts.clear();
    const keyed = inks.map((ink) => [`${ink.width} ${hash('sha1', ink.data)}`, ink] as const);
    const unread = new Map(keyed.filter(([key]) => !this.#texts.has(key)));
    const texts = unread.size > 0 ? await recognise([...unread.values()].map(asPrint)) : [];
    for (const [index, key] of [...unread.keys()].entries()) this.#texts.set(key, tidy(texts[index] ?? ''));
    return keyed.map(([key]) => this.#texts.get(key) ?? '');
  }
}

async function recognise(pages: GreyImage[]): Promise<string[]> {
  const reading = promisify(execFile)('tesseract', ['stdin', 'stdout', ...OPTIONS], {
    env: { ...process.env, OMP_THREAD_LIMIT: '1' },
  });
  reading.child.stdin?.on('error', () => undefined).end(tiffOf(pages));
  try {
    return (await reading).stdout.split(PAGE_END);
  } catch (error) {
    throw new UserError(
      'This program can be tested only by sight, and Tesseract, which reads its words, did not run.',
      'Install it: sudo apt install tesseract-ocr tesseract-ocr-eng',
      (error as Error).message,
    );
  }
}

/** Dots after a word are too small to be counted alike every time, and a sign before it is a tick or an icon. */
function tidy(text: string): string {
  return text
    .trim()
    .replace(/^[^\p{L}\d]\s?(?=\p{Lu}\p{Ll}[^)]*$)/u, '')
    .replace(/(?<=\p{L})[\s.,_…]+$/u, '');
}
