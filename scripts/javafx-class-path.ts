import { globSync } from 'node:fs';
import { join } from 'node:path';

/** The jars of Debian's JavaFX, or of the SDK that `PATH_TO_FX` names. Empty if there is neither. */
export function javaFxClassPath(): string[] {
  return globSync(join(process.env.PATH_TO_FX ?? '/usr/share/openjfx/lib', 'javafx.*.jar'));
}
