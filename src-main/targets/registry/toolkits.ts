import { atspiToolkit } from '../atspi/atspi-toolkit.ts';
import { electronToolkit } from '../electron/electron-toolkit.ts';
import { swingToolkit } from '../swing/swing-toolkit.ts';
import type { Toolkit } from '../target.ts';

/** A program of unknown toolkit is started with the first. If several recognise it, the earliest wins. */
export const TOOLKITS: [Toolkit, ...Toolkit[]] = [swingToolkit, electronToolkit, atspiToolkit];
