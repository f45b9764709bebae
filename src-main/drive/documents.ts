import { posix } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';
import { chosenFileValue, extensionOf, parseChosenFile } from '../model/chosen-file.ts';
import { MAIN_WINDOW } from '../model/event.ts';
import type { Fixture } from '../model/program.ts';
import type { PerformedStep } from '../model/test.ts';
import type { LiveEvent, View } from './view.ts';
import { effectsBetween } from './effects.ts';
import { fittingFiles } from './fitting-files.ts';
import type { WorkFolder } from './work-folder.ts';

/** A saved file is copied into every step that chooses it. */
const LARGEST_PACKED = 16_000;
const MOST_SAVED_FORMATS = 4;
/** A saved file gives way to one of its format that is this much larger, and so likely to have more in it. */
const GROWTH = 1.25;
const ENDINGS = /^(\.\w+)*$/;

function stemOf(value: string): string {
  return posix.parse(parseChosenFile(value).name).name;
}

function shows({ windowIds, widgets }: View, stem: string): boolean {
  return (
    windowIds.keys().some(({ title, kind }) => kind === 'frame' && title.includes(stem)) ||
    widgets.some(
      ({ widget: { role, name } }) => (role === 'tab' || role === 'inner-window') && name.includes(stem),
    )
  );
}

function hasWoken(before: View, after: View): boolean {
  const { appeared, enabled } = effectsBetween(before, after);
  return [...appeared, ...enabled].some((id) => after.events.get(id)?.windowId === MAIN_WINDOW);
}

/** The files that one worker can offer to a file dialog. */
export class Documents {
  readonly #testers: string[];
  readonly #stock: string[];
  readonly #originals: Map<string, string>;
  /** Step values, by their format. */
  readonly #saved = new Map<string, string>();

  constructor(fixtures: Fixture[], stock: Fixture[]) {
    const inWorkFolder = (files: Fixture[]) =>
      files.map(({ path }) => path).filter((path) => !path.startsWith('~'));
    this.#testers = inWorkFolder(fixtures);
    this.#stock = inWorkFolder(stock);
    this.#originals = new Map([...fixtures, ...stock].map(({ path, base64 }) => [path, base64]));
  }

  choicesFor({ widget, window }: LiveEvent): string[] {
    const files = { testers: this.#testers, stock: this.#stock, saved: [...this.#saved.values()] };
    return fittingFiles(files, widget?.fileFilter, window.title);
  }

  /** Whether choosing a file has brought its name into a title, or woken the main window. Saving changes the file. */
  hasOpened(value: string, before: View, after: View, folder: WorkFolder): boolean {
    const { name, packed } = parseChosenFile(value);
    const isDocument =
      packed !== undefined || (Boolean(this.#originals.get(name)) && !this.#isChanged(name, folder));
    const isAsking = after.screen.windows.some(({ modal }) => modal);
    const isNamed = shows(after, stemOf(value)) && !shows(before, stemOf(value));
    return isDocument && !isAsking && (isNamed || hasWoken(before, after));
  }

  /** Keeps what the program has written under the names that a test chose, to which it may have added an ending. */
  collect(performed: PerformedStep[], folder: WorkFolder): void {
    const stems = performed.flatMap(({ gesture, value = '' }) =>
      gesture === 'choose-file' ? stemOf(value) : [],
    );
    for (const name of stems.length > 0 ? folder.fileNames() : []) {
      const isChosen = stems.some((stem) => name.startsWith(stem) && ENDINGS.test(name.slice(stem.length)));
      const content = isChosen && this.#isChanged(name, folder) ? folder.read(name) : undefined;
      if (content?.length) this.#keep(extensionOf(name), content);
    }
  }

  #isChanged(name: string, folder: WorkFolder): boolean {
    const content = name.includes('/') ? undefined : folder.read(name);
    return content !== undefined && content.toString('base64') !== this.#originals.get(name);
  }

  #keep(format: string, content: Buffer): void {
    const packed = deflateRawSync(content).toString('base64');
    const name = `saved-${crc32(content).toString(16)}${format && '.'}${format}`;
    const value = chosenFileValue({ name, packed });
    const known = this.#saved.get(format);
    const isWanted = known ? value.length > known.length * GROWTH : this.#saved.size < MOST_SAVED_FORMATS;
    if (isWanted && packed.length <= LARGEST_PACKED) this.#saved.set(format, value);
  }
}
