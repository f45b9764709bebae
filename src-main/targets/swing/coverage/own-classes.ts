import { posix } from 'node:path';

/** A jar or folder. Classes have VM names, such as `demo/Editor$3`. */
export interface ClassRoot {
  isFolder: boolean;
  /** From its manifest; may be empty. */
  mainClass: string;
  classes: string[];
}

/** Libraries that are often repacked into a program's own jar. */
const LIBRARIES =
  /^(META-INF|javax?|kotlin|scala|groovy|junit|ch\/qos|net\/miginfocom|com\/(google|fasterxml|formdev|jgoodies|sun\/jna)|org\/(apache|slf4j|junit|hamcrest|jetbrains|intellij|jdesktop|jfree|json|fife|sqlite|objectweb|netbeans\/lib))\//;

function organisationOf(name: string): string {
  return posix.dirname(name).split('/').slice(0, 2).join('/');
}

/**
 * The classes that are the program's own: those of the packages in its source or, without source, those
 * in its main jar, in folders, and in other jars under the main class's organisation.
 */
export function ownClasses(roots: ClassRoot[], sourceFiles: string[] = []): string[] {
  const packages = new Set(sourceFiles.map((file) => posix.dirname(file)));
  const withSource = roots
    .flatMap((root) => root.classes)
    .filter((name) => packages.has(posix.dirname(name)));
  if (withSource.length > 0) return withSource;
  const [main] = roots;
  const organisation = main?.mainClass && organisationOf(main.mainClass);
  return roots.flatMap((root) =>
    root.classes.filter(
      (name) =>
        organisationOf(name) === organisation || ((root === main || root.isFolder) && !LIBRARIES.test(name)),
    ),
  );
}
