/** What Rummage makes of an AT-SPI role. */
export type Kind =
  | 'alert'
  | 'button'
  | 'canvas'
  | 'check-box'
  | 'combo-box'
  | 'container'
  | 'file-chooser'
  | 'ignored'
  | 'inner-window'
  | 'label'
  | 'list'
  | 'menu'
  | 'menu-item'
  | 'check-menu-item'
  | 'panel'
  | 'radio'
  | 'row'
  | 'scroll-bar'
  | 'slider'
  | 'spinner'
  | 'split-pane'
  | 'tab'
  | 'table'
  | 'text'
  | 'toolbar'
  | 'tree';

/** The numbers are those of `AtspiRole`. Any other role is a plain container. */
const ROLES: [Kind, number[]][] = [
  ['alert', [2]],
  ['button', [43, 88, 129]],
  ['canvas', [6, 18]],
  ['check-box', [7, 62, 130]],
  ['check-menu-item', [8, 45]],
  ['combo-box', [11]],
  ['file-chooser', [19]],
  // Animations, images, progress and level bars, separators, tear-off lines and tool tips.
  ['ignored', [3, 27, 42, 103, 50, 59, 64]],
  ['inner-window', [28]],
  ['label', [1, 29, 81, 83, 116]],
  ['list', [31]],
  ['menu', [33, 41]],
  ['menu-item', [35]],
  ['panel', [39, 99]],
  ['radio', [44]],
  ['row', [32, 56, 91]],
  ['scroll-bar', [48]],
  ['slider', [15, 51]],
  ['spinner', [52]],
  ['split-pane', [53]],
  ['tab', [37]],
  ['table', [55]],
  ['text', [40, 60, 61, 77, 79]],
  ['toolbar', [63]],
  ['tree', [65, 66]],
];

const KINDS = new Map(ROLES.flatMap(([kind, roles]) => roles.map((role) => [role, kind] as const)));

export function kindOf(role: number): Kind {
  return KINDS.get(role) ?? 'container';
}

/** Bits of the first word of `AtspiStateSet`. */
export const STATE = {
  active: 1 << 1,
  checked: 1 << 4,
  editable: 1 << 7,
  focusable: 1 << 11,
  focused: 1 << 12,
  modal: 1 << 16,
  multiLine: 1 << 17,
  pressed: 1 << 20,
  selected: 1 << 23,
  sensitive: 1 << 24,
  showing: 1 << 25,
  visible: 1 << 30,
};

/** Toolkits differ in what they announce, and in how they count pixels. */
export type Dialect = 'gtk3' | 'gtk4' | 'qt';
