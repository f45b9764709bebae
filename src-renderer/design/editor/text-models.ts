import type { Range } from '../../../src-main/design/text-edit.ts';
import { editor, rangeIn } from './monaco.ts';

const models = new Map<number, editor.ITextModel>();

/** A project's text model outlives the screen, and its undo history with it. */
export function textModelOf(projectId: number, text: string): editor.ITextModel {
  const model = models.get(projectId) ?? editor.createModel(text, 'yaml');
  model.setEOL(editor.EndOfLineSequence.LF);
  model.updateOptions({ tabSize: 2, insertSpaces: true });
  models.set(projectId, model);
  return model;
}

/** Replaces only what differs, as one step to undo, so that the cursor stays where it is. Returns where. */
export function changeTo(model: editor.ITextModel, text: string): Range | undefined {
  const old = model.getValue();
  if (old === text) return undefined;
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === text[head]) head++;
  while (tail < shorter - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  // Monaco will not split a surrogate pair.
  if (!text.slice(0, head).isWellFormed()) head = 0;
  if (!text.slice(text.length - tail).isWellFormed()) tail = 0;
  const range = rangeIn(model, { start: head, end: old.length - tail });
  model.pushStackElement();
  model.pushEditOperations(null, [{ range, text: text.slice(head, text.length - tail) }], () => null);
  model.pushStackElement();
  return { start: head, end: text.length - tail };
}
