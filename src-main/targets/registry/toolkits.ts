import { atspiToolkit } from '../atspi/atspi-toolkit.ts';
import { electronToolkit } from '../electron/electron-toolkit.ts';
import { javaFxToolkit } from '../swing/javafx-toolkit.ts';
import { sightToolkit } from '../sight/sight-toolkit.ts';
import { swingToolkit } from '../swing/swing-toolkit.ts';
import { swtToolkit } from '../swing/swt-toolkit.ts';
import type { Toolkit } from '../target.ts';

/** If several recognise a program, the earliest wins. */
export const TOOLKITS: Toolkit[] = [
  swtToolkit,
  javaFxToolkit,
  swingToolkit,
  electronToolkit,
  atspiToolkit,
  sightToolkit,
];

/** A program of unknown toolkit is started with this one. */
export const FIRST_TOOLKIT = swingToolkit;

/** For one that ends before it is recognised. It may need a session bus, as KDE's programs do. */
export const SECOND_TOOLKIT = atspiToolkit;

/** For a window in which no other finds widgets. */
export const LAST_RESORT = sightToolkit;
