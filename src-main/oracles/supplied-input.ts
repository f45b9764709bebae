import { type Screen, descendants } from '../model/widget.ts';

/** A form, its error box and what lies between are this few looks apart. */
const FORM_SCREENS = 3;

/** A text that the test typed, or the path of a file that it chose. */
export interface Supplied {
  kind: 'text' | 'file';
  value: string;
}

/** What the test has given the program, which is all that the program can be said to refuse. */
export class SuppliedInput {
  readonly all: Supplied[] = [];
  #sinceMainWindow: Supplied[] = [];
  #recentScreens: Screen[] = [];

  add(supplied: Supplied): void {
    this.all.push(supplied);
    this.#sinceMainWindow.push(supplied);
  }

  /** Once no dialog is open, the program has finished with what was given in the dialogs. */
  noteScreen(screen: Screen): void {
    if (screen.windows.some(({ kind }) => kind === 'dialog')) {
      this.#recentScreens = [...this.#recentScreens.slice(-FORM_SCREENS), screen];
    } else {
      this.#sinceMainWindow = [];
      this.#recentScreens = [screen];
    }
  }

  /** What the program may be working on: given just now, or still in a field. To leave a field empty, or a dialog's as it was, is to give that text. */
  inUse(): Supplied[] {
    const fields = this.#recentScreens.flatMap(({ windows }) =>
      windows
        .filter(({ blocked }) => !blocked)
        .flatMap((window) =>
          descendants(window).flatMap((widget) => (widget.editable ? { ...widget, window } : [])),
        ),
    );
    const held = this.all.filter(
      ({ value }) => value && fields.some((field) => field.value?.includes(value)),
    );
    const left = fields
      .filter(({ role, value, window }) => role === 'text-field' && (!value || window.kind === 'dialog'))
      .map(({ value = '' }): Supplied => ({ kind: 'text', value }));
    return [...this.#sinceMainWindow, ...held, ...left];
  }
}
