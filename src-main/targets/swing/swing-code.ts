import type { ProgramCode } from '../program-code.ts';
import { JavaAnalyzer } from './coverage/java-analyzer.ts';

export const swingCode: ProgramCode = {
  openAnalyzer: (classPath, sourceFiles) => new JavaAnalyzer({ classPath, sourceFiles }),
};
