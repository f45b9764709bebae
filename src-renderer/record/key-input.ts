import type { RawInput } from '../../src-main/drive/raw-input.ts';

type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'altKey' | 'shiftKey' | 'metaKey'>;

const NAMED_KEY = /^(Enter|Tab|Backspace|Delete|Escape|Home|End|PageUp|PageDown|Insert|Arrow\w+|F\d\d?)$/;

/** A key press as the program should get it. Nothing for a lone modifier or a key that the desktop lacks. */
export function keyInput({ key, ctrlKey, altKey, shiftKey, metaKey }: KeyPress): RawInput | undefined {
  const control = ctrlKey || metaKey;
  const isCharacter = /^.$/u.test(key);
  // Windows reports AltGr as Ctrl and Alt together.
  if (isCharacter && control === altKey && !(control && /^\w$/.test(key))) return { kind: 'text', text: key };
  if (!NAMED_KEY.test(key) && !/^[ -~]$/.test(key)) return undefined;
  const name = key === ' ' ? 'space' : key.replace('Arrow', '').toLowerCase();
  const modifiers = [control && 'control', altKey && 'alt', shiftKey && 'shift'].filter(Boolean);
  return { kind: 'key', stroke: [...modifiers, name].join('+') };
}
