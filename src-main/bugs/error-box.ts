import type { Model } from '../model/event.ts';
import type { Gap } from '../model/run.ts';
import type { GuiState } from '../model/test.ts';

const QUOTE_LENGTH = 300;

/** Whether all that the program has shown is a box with a message, which asks for nothing but a click. */
export function isOnlyAMessage({ windows, events }: Model): boolean {
  const asksNothing = events.every(({ gesture }) => gesture !== 'type' && gesture !== 'select');
  return asksNothing && windows.every(({ stock }) => stock === 'error' || stock === 'message');
}

/** A program that offers nothing but a way to leave has not been tested. `start` is its first screen. */
export function errorBoxGap(model: Model, start: GuiState = {}): Gap | undefined {
  if (!isOnlyAMessage(model) && !model.events.every(({ quits }) => quits)) return undefined;
  const texts = Object.values(start).flatMap(({ title, value }) => title ?? value ?? []);
  const quote = texts.filter(Boolean).join(': ').replace(/\s+/g, ' ').slice(0, QUOTE_LENGTH);
  return {
    reason: 'error-box',
    explanation: `The program showed nothing but a message: "${quote}". If it needs an argument, a file or a grant to start, give that.`,
  };
}
