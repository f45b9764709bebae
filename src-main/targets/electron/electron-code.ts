import type { ProgramCode } from '../program-code.ts';
import { ScriptAnalyzer } from './scripts/script-analyzer.ts';

export const electronCode: ProgramCode = {
  openAnalyzer: () => new ScriptAnalyzer(),
};
