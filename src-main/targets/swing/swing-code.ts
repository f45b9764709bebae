import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isWithin } from '../../files/paths.ts';
import { builtFile } from '../../installation.ts';
import type { ProgramCode } from '../program-code.ts';
import { classPathOf } from './class-path.ts';
import { jacocoFolder } from './coverage/jacoco.ts';
import { JavaAnalyzer } from './coverage/java-analyzer.ts';

const SYSTEM_JARS = '/usr/share/java';

export const swingCode: ProgramCode = {
  async buildFiles(process) {
    const classPath = await classPathOf(process);
    const javaHome = resolve(process.executable, '../..');
    const foreign = [
      ...(javaHome === '/' ? [] : [javaHome]),
      SYSTEM_JARS,
      jacocoFolder(),
      realpathSync(builtFile('probe.jar')),
    ];
    // A launcher or a plug-in system opens jars of its own. Their neighbours may follow at any time.
    const others = process.openFiles.filter(
      (file) =>
        file.endsWith('.jar') && !classPath.has(file) && !foreign.some((path) => isWithin(file, path)),
    );
    return [
      ...Array.from(classPath, (path) => ({ path, names: /\.(class|jar|properties)$/ })),
      ...others.map((jar) => ({ path: dirname(jar), names: /\.jar$/, shallow: true })),
    ];
  },

  openAnalyzer: (classPath, sourceFiles) => new JavaAnalyzer({ classPath, sourceFiles }),
};
