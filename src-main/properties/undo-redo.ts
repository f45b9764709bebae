import type { ShownEvent } from '../model/snapshot.ts';
import { type Attempt, type BuiltIn, need, type Suspicion } from './attempt.ts';
import { isSameTitle } from '../model/title.ts';
import { documentName, changedSince, type Content } from './document.ts';

/** Some programs undo typing a letter at a time, and some commands in several parts. */
const MOST_UNDOS = 12;
const NO_EDITS = new Set(['text-field', 'spinner']);

interface Edit {
  undo: ShownEvent;
  redo: ShownEvent | undefined;
  /** What the edit changed, as it was before and as it was after. */
  before: Content;
  after: Content;
  /** The edit enabled Undo, which promises that it can be undone. */
  promised: boolean;
  suspect: () => Suspicion;
}

/** How often Undo was performed, and whether that gave the document back. */
interface Undoing {
  undos: number;
  restored: boolean;
}

function isInsertion(before: string, after: string): boolean {
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  return after.length > before.length && after.endsWith(before.slice(shared));
}

/** Editors join edits, so Undo may go past the text before this one, but only to a text that was once there. */
async function undoText(
  attempt: Attempt,
  { undo, before, after, promised, suspect }: Edit,
): Promise<Undoing> {
  const { earlierTexts } = attempt;
  const mayBeJoined =
    attempt.event(attempt.step.event)?.gesture !== 'click' || isInsertion(before.value, after.value);
  let [undos, text, idle] = [0, after.value, 0];
  let first: Suspicion | undefined;
  while (undos < MOST_UNDOS && idle < 2 && attempt.can(undo)) {
    await attempt.do(undo);
    undos++;
    const last = text;
    text = attempt.read(before);
    if (text === before.value) return { undos, restored: true };
    idle = text === last ? idle + 1 : 0;
    if (text === after.value) continue;
    if (earlierTexts.has(text)) break;
    first ??= suspect();
  }
  // A text that was there before may be another document's, shown in the same editor.
  if (undos === MOST_UNDOS || earlierTexts.has(after.value)) return { undos, restored: false };
  if (earlierTexts.has(text)) attempt.violation = mayBeJoined ? undefined : first;
  else if (await attempt.returnsTo(before)) return { undos, restored: true };
  else if (first ?? promised) attempt.violation = !mayBeJoined && first ? first : suspect();
  return { undos, restored: false };
}

/**
 * Undo may rightly drop a selection mark, and the step may have changed only the view. So a difference counts
 * only if the step, done again, proves to be an edit, and Undo then fails to give back what Undo itself had left.
 */
async function undoPictureOrRows(attempt: Attempt, { undo, redo, before, suspect }: Edit): Promise<Undoing> {
  await attempt.do(undo);
  const undone = { ...before, value: attempt.read(before) };
  if (undone.value === before.value) return { undos: 1, restored: true };
  const suspicion = suspect();
  const [couldUndo, couldRedo] = [attempt.can(undo), attempt.can(redo)];
  await attempt.doStep();
  const isEdit = (couldRedo && !attempt.can(redo)) || (!couldUndo && attempt.can(undo));
  if (!isEdit) return { undos: 1, restored: false };
  need(attempt.read(before) !== undone.value, 'The edit changed nothing the second time.');

  let undos = 0;
  for (; undos < MOST_UNDOS / 2 && attempt.can(undo); undos++) {
    await attempt.do(undo);
    if (attempt.read(before) === undone.value) return { undos: undos + 1, restored: true };
    if (undos === 0 && (await attempt.returnsTo(undone))) return { undos: 1, restored: true };
  }
  if (undos > 0) attempt.violation = suspicion;
  return { undos, restored: false };
}

/** Makes the edit twice and undoes the second, which drops any selection mark. */
async function showsUnselected(attempt: Attempt, undo: ShownEvent, before: Content): Promise<boolean> {
  await attempt.doStep();
  await attempt.doStep();
  await attempt.do(undo);
  return attempt.read(before) !== before.value;
}

/** An edit, then Undo, gives the document as it was. Redo then gives it as it was after the edit. */
export const undoRedo: BuiltIn = {
  names: ['undo', 'redo'],
  on: 'own-step',
  share: 0.07,
  suits: ({ id, widget, gesture }, { recognise, shows }) =>
    !shows &&
    gesture !== 'choose-file' &&
    widget?.checked === undefined &&
    !NO_EDITS.has(widget?.role ?? '') &&
    !recognise('undo', id) &&
    !recognise('redo', id),

  async check(attempt) {
    const undo = attempt.find('undo', attempt.subject.window) ?? attempt.find('undo');
    need(undo, 'The program has no Undo.');
    const redo = attempt.find('redo', undo.window);
    const start = attempt.moment(undo.window);
    const [name, isCommand] = [documentName(attempt.screen, undo.window), attempt.subject.gesture !== 'type'];
    await attempt.doStep();
    // Typing may rename a new document after its first words.
    need(
      !isCommand || isSameTitle(name, documentName(attempt.screen, undo.window)),
      'The step showed another document.',
    );
    const edited = attempt.moment(undo.window);
    const [before] = changedSince(start.contents, edited.contents);
    need(before && attempt.can(undo), 'The step was no edit that could be undone.');
    attempt.needUnviolated('undo', before.path);

    const after = { ...before, value: attempt.read(before) };
    const promised = !undo.enabled;
    const suspect = () => attempt.suspect('undo', 'Undo did not restore', before, start);
    const undoing = before.kind === 'text' ? undoText : undoPictureOrRows;
    const { undos, restored } = await undoing(attempt, { undo, redo, before, after, promised, suspect });
    if (attempt.violation) return;
    if (restored) attempt.held.add('undo');

    // Redo also leaves the test where its own step had put it.
    need(redo, 'The program has no Redo.');
    for (let redos = 0; redos < undos && (redos === 0 || attempt.can(redo)); redos++) {
      await attempt.do(redo);
      if (attempt.read(after) === after.value) break;
    }
    need(restored, 'Undo went past the edit.');
    attempt.needUnviolated('redo', after.path);
    const redone = attempt.read(after);
    const isExact = after.kind === 'text' || redone === after.value;
    // Redo need not select what the edit did, so of a picture it is asked only that something comes back.
    need(isExact || promised, 'Redo may only have changed the selection.');
    // Undo may have taken back an earlier command, and cleared this text only by the way.
    need(redone !== before.value || promised, 'Undo and Redo may not act on this text.');
    if ((!isExact && redone !== before.value) || (await attempt.returnsTo(after))) {
      attempt.held.add('redo');
      return;
    }
    const suspicion = attempt.suspect('redo', 'Redo did not restore', after, edited);
    need(isExact || (await showsUnselected(attempt, undo, before)), 'The edit may show only as a selection.');
    attempt.violation = suspicion;
  },
};
