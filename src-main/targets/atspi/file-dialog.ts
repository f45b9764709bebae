import type { Widget } from '../../model/widget.ts';
import type { Accessible } from './accessible.ts';
import { innerWords } from './widget-name.ts';

/** Back, forward, up, new folder, list and details. */
const QT_TOOL_BUTTONS = 6;
/** GTK's Open dialog shows its field only on request. GTK 2 ignores Ctrl+L among the recent files. */
const SHOW_FIELD = { usual: 'control+l', gtk2: '/' };

const isShown = (kind: Accessible['kind']) => (each: Accessible) =>
  each.kind === kind && each.extents !== undefined;

function allIn(parent: Accessible, test: (each: Accessible) => boolean, except?: Accessible): Accessible[] {
  if (parent === except) return [];
  return test(parent) ? [parent] : parent.children.flatMap((child) => allIn(child, test, except));
}

/** Qt gives its file dialog no role of its own, so that is known by its parts. */
function isQtFileDialog({ dialect, children }: Accessible): boolean {
  const count = (kind: Accessible['kind']) => children.filter(isShown(kind)).length;
  const hasSidebar = children.some((child) => child.children.some(isShown('list')));
  return dialect === 'qt' && hasSidebar && count('button') >= QT_TOOL_BUTTONS && count('text') > 0;
}

/** Nor does GTK 2, whose places and files lie side by side, with buttons to add and remove a place. */
function isGtk2Chooser({ children }: Accessible): boolean {
  const pane = children.flatMap((child) => child.children).find(isShown('split-pane'));
  const [places, files] = pane?.children ?? [];
  const count = (side: Accessible | undefined, kind: Accessible['kind']) =>
    side ? allIn(side, isShown(kind)).length : 0;
  const hasBookmarks = count(places, 'toolbar') === 1 && count(places, 'button') === 2;
  return hasBookmarks && count(places, 'table') === 1 && count(files, 'table') === 1;
}

/** The part of a stock file dialog that holds the files. No words are read, since they may be in any language. */
export function fileChooserIn(dialog: Accessible): Accessible | undefined {
  if (isQtFileDialog(dialog)) return dialog;
  const [chooser] = dialog.children.flatMap((child) => allIn(child, isShown('file-chooser')));
  return chooser ?? dialog.find(isGtk2Chooser);
}

/** Qt has the button that accepts before the one that cancels, and GTK after. */
export function answersOf(dialog: Accessible): Record<'accept' | 'cancel', Accessible | undefined> {
  const isQt = dialog.dialect === 'qt';
  const holder = isQt ? dialog.children.find(({ children }) => children.some(isShown('button'))) : dialog;
  const buttons = holder ? allIn(holder, isShown('button'), fileChooserIn(dialog)) : [];
  const cancel = buttons.find(({ name }) => name === 'Cancel') ?? buttons.at(isQt ? -1 : -2);
  return { cancel, accept: buttons.findLast((each) => each !== cancel) };
}

/** GTK's own field is at the top, and those that a program adds are at the bottom. */
function nameFieldOf(chooser: Accessible): Accessible | undefined {
  if (chooser.dialect === 'qt') return chooser.children.find(isShown('text'));
  const { y = 0, height = 0 } = chooser.extents ?? {};
  return allIn(chooser, isShown('text')).find(({ extents }) => extents && extents.y < y + height / 2);
}

/** The one in force comes first. Qt's other combo box holds folders. */
function filtersOf(chooser: Accessible): string[] {
  const filters = allIn(chooser, isShown('combo-box')).flatMap((box) => {
    const options = box.dropDown?.hasRows ? box.dropDown.rows : (box.dropDown?.children ?? []);
    return [box.dialect === 'gtk4' ? innerWords(box) : box.name, ...options.map(({ name }) => name)];
  });
  return filters.filter((filter) => filter !== '' && !filter.startsWith('/'));
}

/** A file dialog comes down to its name field and its Cancel button. `widgets` are all that it has. */
export function fileDialogWidgets(dialog: Accessible, chooser: Accessible, widgets: Widget[]): Widget[] {
  const widgetOf = (accessible: Accessible | undefined) =>
    widgets.find(({ handle }) => handle === accessible?.handle);
  const listed = [
    ...allIn(chooser, ({ hasRows }) => hasRows).flatMap(({ rows }) => rows),
    ...allIn(chooser, isShown('label')),
  ];
  const shownBy = isGtk2Chooser(chooser) ? SHOW_FIELD.gtk2 : SHOW_FIELD.usual;
  const field = widgetOf(nameFieldOf(chooser)) ?? {
    handle: chooser.handle,
    name: '',
    type: 'file-chooser',
    enabled: true,
    shownBy,
    keys: [{ stroke: shownBy, scope: 'window', unlisted: true }],
    children: [],
  };
  const fileFilter = { names: filtersOf(chooser), passes: listed.map(({ name }) => name) };
  const cancel = widgetOf(answersOf(dialog).cancel);
  return [{ ...field, role: 'file-name', fileFilter }, ...(cancel ? [cancel] : [])];
}
