import { encloses, union } from '../../model/geometry.ts';
import type { Rect } from '../../model/geometry.ts';
import type { Role } from '../../model/widget.ts';
import { boundsOf, grown, inReadingOrder, isBox, isInRow } from './shapes.ts';
import type { Face, Phrase } from './shapes.ts';

/** Something in a picture that looks like a widget. Places count from the picture's corner. */
export interface Control {
  role: Role;
  bounds: Rect;
  /** The words that name it. */
  caption?: Phrase;
  /** A label that is offered as a button. */
  mayTakeClicks?: boolean;
}

const LARGEST_BUTTON = { width: 480, height: 90 };
const TALLEST_FIELD = 40;
const NARROWEST_FIELD = 22;
/** A menu bar's titles start within this many pixels of the window's corner. */
const MENU_BAR_CORNER = 24;
const LABEL_REACH = 200;
const SMALLEST_CANVAS = 120;
/** Brighter than this is paper to write on. */
const WHITE = 245;

/** What a window offers, in reading order. */
export function windowControls(faces: [Face, ...Face[]], mayHaveMenus: boolean): Control[] {
  const titles = mayHaveMenus ? menuTitles(faces) : [];
  const controls: Control[] = titles.map((caption) => ({ role: 'menu', bounds: grown(caption, 3), caption }));
  const loose: Phrase[] = [];
  const visit = (face: Face) => {
    const phrases = face.phrases.filter((phrase) => !titles.includes(phrase));
    const role = phrases.length < face.phrases.length ? undefined : isKey(face) ? 'button' : roleOf(face);
    if (role)
      controls.push({
        role,
        bounds: boundsOf(face),
        caption: role === 'button' ? joined(phrases) : undefined,
      });
    if (role && role !== 'canvas') return;
    loose.push(...phrases);
    face.children.forEach(visit);
  };
  visit(faces[0]);

  for (const field of controls.filter(({ role }) => role === 'text-field')) {
    field.caption = loose.findLast((phrase) => isLeftOf(phrase, field.bounds, LABEL_REACH));
  }
  controls.push(...looseControls(loose));
  if (controls.every(({ role }) => role === 'label' || role === 'canvas')) {
    // Games and other programs that paint everything offer their choices as bare words.
    for (const control of controls) control.mayTakeClicks = control.role === 'label';
    if (controls.every(({ role }) => role === 'label'))
      controls.push({ role: 'canvas', bounds: boundsOf(faces[0]) });
  }
  return controls.sort((a, b) => inReadingOrder(a.bounds, b.bounds));
}

/** The rows of a menu or a drop-down list. One that ends in an arrow opens another. */
export function popupControls(faces: [Face, ...Face[]]): Control[] {
  const [{ width }] = faces;
  const phrases = faces.flatMap((face) => face.phrases).sort(inReadingOrder);
  const controls: Control[] = [];
  for (const caption of phrases.filter((phrase) => phrase.width > phrase.height + 2 || phrases.length < 3)) {
    if (caption.height < 6 || controls.some(({ bounds }) => isInRow(bounds, caption))) continue;
    const last = phrases.findLast((phrase) => isInRow(phrase, caption)) ?? caption;
    const hasArrow = last !== caption && last.width <= last.height + 2 && last.x > width - MENU_BAR_CORNER;
    const bounds = { x: 2, y: caption.y - 2, width: width - 4, height: caption.height + 4 };
    controls.push({ role: hasArrow ? 'menu' : 'menu-item', bounds, caption });
  }
  return controls;
}

/** Words in a row along the top, which are not each on a button of their own. */
function menuTitles(faces: Face[]): Phrase[] {
  const top = faces
    .flatMap((face) => face.phrases.map((phrase) => ({ face, phrase })))
    .filter(({ phrase }) => phrase.y + phrase.height / 2 < MENU_BAR_CORNER && phrase.width > phrase.height)
    .sort((a, b) => a.phrase.x - b.phrase.x);
  const onBar = top.filter(({ face }) => face.height <= TALLEST_FIELD && roleOf(face) !== 'button');
  const isBar = onBar.some(({ face }) => face.y <= 3) && onBar.length >= top.length - 1;
  return isBar && (top[0]?.phrase.x ?? 0) < MENU_BAR_CORNER ? top.map(({ phrase }) => phrase) : [];
}

function roleOf(face: Face): Role | undefined {
  const { width, height, brightness, parent, children, phrases } = face;
  if (!parent) return undefined;
  const isWhole = !parent.parent && width * height > 0.9 * parent.width * parent.height;
  const text = joined(phrases);
  // On a grey panel, white is for writing on, and a value may happen to fill it.
  const isFull = text !== undefined && width > 4 * height && width - text.width < 16;
  const isInset = brightness >= WHITE && parent.brightness < WHITE && (width < 2 * height || isFull);
  const isCaption = !isInset && text && phrases.length <= 2 && isCentred(text, face) && isClose(phrases);
  const isSmall = width <= LARGEST_BUTTON.width && height <= LARGEST_BUTTON.height;
  if (children.length === 0 && isSmall && isCaption && !isWhole) return 'button';
  // Selected text is a face within its field. A border round a face shows that the page is a panel.
  const holdsControls = children.some(
    (child) => child.brightness === brightness || roleOf(child) === 'button',
  );
  const isPaper = brightness >= WHITE && (!holdsControls || parent.brightness < WHITE);
  if (height > TALLEST_FIELD) {
    if (isPaper && !holdsControls && !isWhole) return 'text-area';
    const isEmpty = children.length === 0 && (phrases.length === 0 || brightness !== parent.brightness);
    return isEmpty && Math.min(width, height) >= SMALLEST_CANVAS ? 'canvas' : undefined;
  }
  const isSunk = brightness < 128 && brightness !== parent.brightness && width < parent.width - 8;
  return width >= NARROWEST_FIELD && height >= 14 && (isPaper || isSunk) ? 'text-field' : undefined;
}

/** On a keypad, a face with too little on it to tell is a button like its neighbours. */
function isKey({ width, height, parent }: Face): boolean {
  const alike = parent?.children.filter((other) => other.width === width && other.height === height) ?? [];
  return alike.filter((other) => roleOf(other) === 'button').length > alike.length / 2;
}

function isCentred(text: Rect, face: Rect): boolean {
  const [left, right] = [text.x - face.x, face.x + face.width - text.x - text.width];
  return Math.abs(left - right) <= Math.max(6, face.width / 5);
}

/** An icon and its words, or two lines. */
function isClose([first, second]: Phrase[]): boolean {
  return !first || !second || second.x - first.x - first.width < MENU_BAR_CORNER;
}

function joined([first, ...others]: Phrase[]): Phrase | undefined {
  return first && others.reduce((all, next) => ({ ...all, ...union(all, next) }), first);
}

function isLeftOf(one: Rect, other: Rect, reach: number): boolean {
  const gap = other.x - one.x - one.width;
  return isInRow(one, other) && gap >= 0 && gap < reach;
}

/** Words after a box are a check box, an icon alone is a button, and other words are a label. */
function looseControls(phrases: Phrase[]): Control[] {
  const controls: Control[] = [];
  for (const phrase of phrases) {
    if (phrase.height < 6 || controls.some(({ bounds }) => encloses(bounds, phrase))) continue;
    const [box = phrase, ...letters] = phrase.marks;
    const words = letters.filter((letter) => !encloses(box, letter));
    const caption =
      words.length > 0
        ? { ...phrase, ...words.reduce(union) }
        : phrases.find((other) => isLeftOf(phrase, other, 2 * box.width));
    if (isBox(box) && caption && caption.x - box.x - box.width >= 4) {
      controls.push({ role: 'check-box', bounds: union(phrase, caption), caption });
    } else if (isBox(phrase) && phrase.height >= 14)
      controls.push({ role: 'button', bounds: boundsOf(phrase) });
    else controls.push({ role: 'label', bounds: boundsOf(phrase), caption: phrase });
  }
  return controls;
}
