import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../../model/user-error.ts';

const JARS = ['org.jacoco.core', 'asm', 'asm-commons', 'asm-tree', 'asm-analysis'];

export function jacocoFolder(): string {
  return process.env['RUMMAGE_JACOCO'] ?? '/usr/share/java';
}

function jarPath(name: string): string {
  return join(jacocoFolder(), `${name}.jar`);
}

/** ASM alone, if it is installed. The probe needs it to watch background tasks and to find loops. */
export function asmClassPath(): string[] {
  return [jarPath('asm')].filter((jar) => existsSync(jar));
}

/** JaCoCo's core and the ASM jars that it needs, from `RUMMAGE_JACOCO` or the system's Java libraries. */
export function jacocoClassPath(): string[] {
  const jars = JARS.map(jarPath);
  const missing = jars.find((jar) => !existsSync(jar));
  if (missing !== undefined) {
    throw new UserError(
      `Java coverage needs JaCoCo, and ${missing} is missing.`,
      'Install the package libjacoco-java, or set RUMMAGE_JACOCO to a folder with its jars.',
    );
  }
  return jars;
}
