import { dirname } from 'node:path';
import { javaFxClassPath } from '../../scripts/javafx-class-path.ts';
import { javaFixture } from './java-fixture.ts';

const SWT = '/usr/share/java/swt4.jar';

/** Each builds `test/fixtures/<folder>` and gives the command that starts it. */
export function javaFxFixture(folder: string, mainClass: string) {
  const jars = javaFxClassPath();
  const modules = ['--module-path', dirname(jars[0] ?? ''), '--add-modules', 'javafx.controls,javafx.swing'];
  return ['java', ...modules, '-jar', javaFixture(folder, mainClass, jars)];
}

export function swtFixture(folder: string, mainClass: string) {
  return ['java', '-cp', `${javaFixture(folder, mainClass, [SWT])}:${SWT}`, mainClass];
}
