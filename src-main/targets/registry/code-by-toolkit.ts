import type { ToolkitName } from '../../model/program.ts';
import { nativeCode } from '../native/native-code.ts';
import { electronCode } from '../electron/electron-code.ts';
import type { ProgramCode } from '../program-code.ts';
import { swingCode } from '../swing/swing-code.ts';

export const CODE_BY_TOOLKIT: Record<ToolkitName, ProgramCode> = {
  swing: swingCode,
  electron: electronCode,
  atspi: nativeCode,
  sight: nativeCode,
  javafx: swingCode,
  swt: swingCode,
};
