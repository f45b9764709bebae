import type { ToolkitName } from '../../model/program.ts';
import { atspiCode } from '../atspi/atspi-code.ts';
import { electronCode } from '../electron/electron-code.ts';
import type { ProgramCode } from '../program-code.ts';
import { swingCode } from '../swing/swing-code.ts';

export const CODE_BY_TOOLKIT: Record<ToolkitName, ProgramCode> = {
  swing: swingCode,
  electron: electronCode,
  atspi: atspiCode,
};
