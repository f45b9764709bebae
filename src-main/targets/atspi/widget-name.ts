import type { Accessible } from './accessible.ts';

/** GTK 4 calls a widget by its class when it has no better name. */
const CLASS_NAME = /^(?:[A-Z][a-z]+){2,}\d*$/;
/** How far a label may stand from the field that it names. */
const LABEL_REACH_PIXELS = 300;

/** Without markup, a trailing shortcut, or the repetition that GTK 4 adds. */
function tidy(text = ''): string {
  const [firstLine = ''] = text
    .replace(/<br\b[^>]*>/gi, '\n')
    .replace(/<\/?[a-z][^>]*>/gi, '')
    .trim()
    .split(/[\n\t]/);
  return firstLine
    .replace(/\s*[([](?:(?:Ctrl|Alt|Shift|Meta)\+.+|F\d+)[)\]]$/, '')
    .replace(/^(.+) \1$/, '$1')
    .trim();
}

export function ownName({ name, dialect }: Accessible): string {
  if (dialect !== 'gtk4') return tidy(name);
  return CLASS_NAME.test(name) ? '' : tidy(name.replace(/(?<=^| )_(?=\w)/, ''));
}

/** The words of the first label within it. */
export function innerWords(accessible: Accessible): string {
  const label = accessible.find((below) => below.kind === 'label' && ownName(below) !== '');
  return label ? ownName(label) : '';
}

export function buttonName(button: Accessible, siblings: Accessible[]): string {
  const { description } = button.aliases ?? {};
  return ownName(button) || tidy(description) || innerWords(button) || labelBeside(button, siblings);
}

export function fieldName(field: Accessible, siblings: Accessible[]): string {
  const { label, description, placeholder } = field.aliases ?? {};
  // A combo box goes by the name of its current choice.
  const own = field.kind === 'combo-box' ? '' : ownName(field);
  return tidy(label) || own || labelBeside(field, siblings) || tidy(placeholder) || tidy(description);
}

/** The label that stands just left of a widget, in the same row. */
function labelBeside({ extents: place }: Accessible, siblings: Accessible[]): string {
  if (!place) return '';
  const gapTo = ({ extents }: Accessible) => {
    const middle = extents ? extents.y + extents.height / 2 : -Infinity;
    const isLeft = extents && middle > place.y && middle < place.y + place.height && extents.x < place.x;
    return isLeft ? place.x - extents.x - extents.width : Infinity;
  };
  const [nearest] = siblings
    .filter((sibling) => gapTo(sibling) < LABEL_REACH_PIXELS)
    .sort((a, b) => gapTo(a) - gapTo(b));
  return nearest?.kind === 'label' ? ownName(nearest) : '';
}
