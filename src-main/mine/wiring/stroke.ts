import { isThing, wordsOf, type Value } from './thing.ts';

const MODIFIERS: [string, RegExp][] = [
  ['control', /^(ctrl|control)$/],
  ['alt', /^alt$/],
  ['shift', /^shift$/],
  ['command', /^meta$/],
];

/** A `KeyStroke` in the probe's spelling, such as `control+shift+d`. */
export function strokeOf(keyStroke: Value | undefined): string | undefined {
  const parts = (isThing(keyStroke) && keyStroke.made) || [];
  const words = parts
    .filter((part) => typeof part === 'string' || isThing(part))
    .flatMap((part) => (wordsOf(part) ?? '').split(/[\s|+]+/))
    .map((word) => word.replace(/^(\w+\.)+|VK_|(_DOWN)?_MASK$|_/g, '').toLowerCase());
  const held = MODIFIERS.filter(([, pattern]) => words.some((word) => pattern.test(word)));
  const key = words.findLast((word) => word !== '' && !held.some(([, pattern]) => pattern.test(word)));
  return key && [...held.map(([name]) => name), key].join('+');
}
