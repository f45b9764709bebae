const NAMES: Partial<Record<string, string>> = {
  commandorcontrol: 'control',
  commandorctrl: 'control',
  cmdorcontrol: 'control',
  cmdorctrl: 'control',
  ctrl: 'control',
  option: 'alt',
  plus: '+',
  return: 'enter',
  esc: 'escape',
};
const PRESSABLE =
  /^((control|alt|shift)\+)*([!-~]|f\d\d?|enter|escape|space|tab|backspace|delete|insert|up|down|left|right|home|end|pageup|pagedown)$/;

/** An Electron accelerator as a stroke, unless it needs a key that the private display lacks. */
export function strokeOf(accelerator: string): string | undefined {
  const keys = accelerator.toLowerCase().split(/\+(?=.)/);
  const stroke = keys.map((key) => NAMES[key] ?? key).join('+');
  return PRESSABLE.test(stroke) ? stroke : undefined;
}
