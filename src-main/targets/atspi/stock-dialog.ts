import { descendants } from '../../model/widget.ts';
import type { Widget, Window } from '../../model/widget.ts';
import type { Accessible } from './accessible.ts';

const SWATCHES = 3;

/** The sandbox's locale keeps the toolkits' own words in English. */
const SIGNS: [NonNullable<Window['stock']>, (part: Accessible) => boolean][] = [
  [
    'file',
    ({ kind, name }) =>
      kind === 'file-chooser' || /^(GtkFileChooserWidget|File Chooser Widget|Files of type:)$/.test(name),
  ],
  [
    'colour',
    ({ kind, name }) => kind === 'colour-chooser' || /^(GtkColorChooserWidget|Basic colors)$/.test(name),
  ],
  ['print', ({ name }) => /^(GtkPrinterOptionWidget|Page Setup|Output file:)$/.test(name)],
  ['error', ({ kind, name }) => kind === 'alert' && name === 'Error'],
  ['message', ({ kind }) => kind === 'alert'],
];

/** Which of the toolkit's own dialogs a window is, if any. */
export function stockOf(dialog: Accessible): Window['stock'] {
  return SIGNS.find(([stock, isSign]) =>
    stock === 'error' || stock === 'message'
      ? isSign(dialog)
      : dialog.find(
          (part) =>
            part.kind !== 'menu-item' && part.kind !== 'button' && part.extents !== undefined && isSign(part),
        ),
  )?.[0];
}

/** The toolkit's own dialogs are not the program under test, so only the ways through them are kept. */
export function essentialsOf(stock: Window['stock'], children: Widget[]): Widget[] {
  if (stock !== 'file' && stock !== 'colour' && stock !== 'print') return children;
  const all = descendants({ children });
  const buttons = (words: RegExp) => all.filter(({ role, name }) => role === 'button' && words.test(name));
  const cancel = buttons(/^cancel$/i);
  if (stock === 'print') return cancel;
  const field = all.find(
    ({ role, editable, name }) => role === 'text-field' && editable && !/search/i.test(name),
  );
  if (stock === 'colour') {
    const swatches = all.filter(({ role }) => role === 'radio').slice(0, SWATCHES);
    return [...swatches, ...(field ? [field] : []), ...buttons(/^(ok|select)$/i), ...cancel];
  }
  if (field) return [{ ...field, role: 'file-name' }, ...cancel];
  // GTK's Open dialog shows the field only on request.
  return cancel.map((button) => ({ ...button, keys: [{ stroke: 'control+l', scope: 'window' }] }));
}
