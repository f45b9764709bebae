import { encloses, union } from '../../model/geometry.ts';
import type { Rect } from '../../model/geometry.ts';
import { regionsOf } from './regions.ts';
import type { GreyImage, Region } from './regions.ts';

/** Marks that stand close together on one line: a few words, or an icon. */
export interface Phrase extends Rect {
  /** From left to right. */
  marks: Rect[];
  background: number;
}

/** A plain, roughly rectangular area: the face of a button, the inside of a field, a panel. */
export interface Face extends Rect {
  brightness: number;
  parent?: Face;
  children: Face[];
  /** From top to bottom, then from left to right. */
  phrases: Phrase[];
}

const GRADIENT_STEP = 3;
const SMALLEST_FACE = { width: 20, height: 11 };
const LARGEST_BOX = 24;
/** No letter is this long or tall, so such a stroke is a border or a rule. */
const LONGEST_STROKE = 36;
/** Words stand closer than this, and the titles of a menu bar further apart. */
const PHRASE_GAP = 10;
/** More marks than this on one face are a picture or a document, and hold no controls. */
const MOST_MARKS = 1500;
/** The dotted ring round a focused control is not part of its words. */
const FEWEST_RING_DOTS = 20;

/** Whether it has the size of a check box or a radio button. */
export function isBox({ width, height }: Rect): boolean {
  return Math.abs(width - height) <= 2 && height >= 9 && height <= LARGEST_BOX;
}

function isFace(region: Region): boolean {
  const { width, height, pixels } = region;
  if (width < SMALLEST_FACE.width || height < SMALLEST_FACE.height || isBox(region)) return false;
  // A border has few pixels for its length. A panel that is full of controls still has more.
  return pixels > Math.min(0.45 * width * height, 8 * (width + height));
}

/** Finds the faces of a picture, largest first, and what is written on each. The first is the whole picture. */
export function facesOf(image: GreyImage): [Face, ...Face[]] {
  const { width, height } = image;
  const regions = regionsOf(image, GRADIENT_STEP);
  const ink = new Uint8Array(width * height).fill(1);
  const plain = regions.filter(isFace).sort((a, b) => b.width * b.height - a.width * a.height);
  const strokes = regions.filter((region) => Math.max(region.width, region.height) > LONGEST_STROKE);
  for (const { runs } of [...plain, ...strokes]) {
    for (let index = 0; index < runs.length; index += 2) ink.fill(0, runs[index], runs[index + 1]);
  }

  const brightness = plain[0]?.brightness ?? 0;
  const faces: [Face, ...Face[]] = [{ x: 0, y: 0, width, height, brightness, children: [], phrases: [] }];
  for (const region of plain) {
    const parent = faces.findLast((face) => encloses(face, region));
    const face = { ...boundsOf(region), brightness: region.brightness, parent, children: [], phrases: [] };
    parent?.children.push(face);
    faces.push(face);
  }

  const marks = regionsOf({ width, height, data: ink }, 0).filter((mark) => mark.brightness === 1);
  for (const [face, own] of Map.groupBy(marks, (mark) => faces.findLast((each) => encloses(each, mark)))) {
    if (!face || own.length > MOST_MARKS) continue;
    const hasFocusRing = own.filter(({ pixels }) => pixels === 1).length > FEWEST_RING_DOTS;
    face.phrases = phrasesOf(
      own.filter((mark) => !isEdge(mark, face) && !(hasFocusRing && mark.pixels === 1)),
      face.brightness,
    );
  }
  return faces;
}

export function boundsOf({ x, y, width, height }: Rect): Rect {
  return { x, y, width, height };
}

export function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** What is left of a border: a short side, or a rounded corner. */
function isEdge(mark: Rect, face: Face): boolean {
  const reachesSide = mark.x === face.x || mark.x + mark.width === face.x + face.width;
  return (
    mark.height > LONGEST_STROKE ||
    (mark.width <= 3 && mark.height > 15) ||
    reachesSide ||
    face.children.some((child) => encloses(grown(child, 4), mark))
  );
}

function phrasesOf(marks: Region[], background: number): Phrase[] {
  const phrases: Phrase[] = [];
  // The dot of an i, or the line under a letter, is near its line of text without being level with it.
  const isLevel = (a: Rect, b: Rect) =>
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) >
    (Math.min(a.height, b.height) <= 3 ? -4 : 1);
  for (const region of marks.toSorted((a, b) => a.x - b.x)) {
    const mark = boundsOf(region);
    // No letter is a solid square. Check boxes in a row may follow each other's words closely.
    const gap = isBox(mark) && region.pixels > 0.97 * mark.width * mark.height ? 0 : PHRASE_GAP;
    const near = phrases.filter((each) => mark.x - each.x - each.width < gap && isLevel(each, mark));
    const phrase = near.find((each) => each.height > 3) ?? near[0];
    if (phrase) Object.assign(phrase, union(phrase, mark)).marks.push(mark);
    else phrases.push({ ...mark, marks: [mark], background });
  }
  return phrases.filter((phrase) => phrase.width > 2).sort(inReadingOrder);
}

export function inReadingOrder(a: Rect, b: Rect): number {
  return isInRow(a, b) ? a.x - b.x : a.y - b.y;
}

export function isInRow(a: Rect, b: Rect): boolean {
  return Math.abs(a.y + a.height / 2 - b.y - b.height / 2) < Math.max(Math.min(a.height, b.height) / 2, 5);
}
