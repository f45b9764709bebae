import { descendants } from '../../model/widget.ts';
import type { Widget, Window } from '../../model/widget.ts';
import type { Accessible } from './accessible.ts';
import { fileChooserIn, fileDialogWidgets } from './file-dialog.ts';

type Stock = Window['stock'] | 'font';

const SWATCHES = 3;

/** Names that together give a dialog away, in GTK and in Qt. They are in English unless the design sets a language. */
const SIGNS: [Stock, string[]][] = [
  ['colour', ['Very Light Blue', 'Very Dark Red']],
  ['colour', ['Light Sky Blue', 'Dark Scarlet Red']],
  ['colour', ['Basic colors', 'Custom colors']],
  ['print', ['Page Setup', 'All Pages']],
  ['print', ['Printer', 'Location:', 'Output file:']],
  ['font', ['Preview text', 'Size', 'Select']],
  ['font', ['Font style', 'Writing System']],
];

function stockOf(dialog: Accessible): Stock {
  if (dialog.kind === 'alert') return dialog.name === 'Error' ? 'error' : 'message';
  const shows = (words: string) =>
    dialog.find(
      ({ name, aliases, extents }) =>
        extents !== undefined && (name === words || aliases?.placeholder === words),
    );
  return SIGNS.find(([, names]) => names.every(shows))?.[0];
}

/** The toolkit's own dialogs are not the program under test, so only the ways through them are kept. */
export function dialogContents(dialog: Accessible, children: Widget[]): Pick<Window, 'stock' | 'children'> {
  const all = descendants({ children });
  const chooser = fileChooserIn(dialog);
  if (chooser) return { stock: 'file', children: fileDialogWidgets(dialog, chooser, all) };
  const stock = stockOf(dialog);
  const buttons = (words: RegExp) => all.filter(({ role, name }) => role === 'button' && words.test(name));
  const cancel = buttons(/^cancel$/i);
  const ways = [...buttons(/^(ok|select)$/i), ...cancel];
  const field = all.find(
    ({ role, editable, name }) => role === 'text-field' && editable && !/search/i.test(name),
  );
  switch (stock) {
    case 'print':
      return { stock, children: cancel };
    case 'font': {
      const fonts = all.find(({ choices }) => choices);
      return { children: [...(fonts ? [{ ...fonts, contextMenu: false }] : []), ...ways] };
    }
    case 'colour':
      return {
        stock,
        children: [
          ...all.filter(({ role }) => role === 'radio').slice(0, SWATCHES),
          ...(field ? [field] : []),
          ...ways,
        ],
      };
    default:
      return { stock, children };
  }
}
