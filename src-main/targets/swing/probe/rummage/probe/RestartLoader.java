package rummage.probe;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;

/** Loads the program afresh for one warm start. */
final class RestartLoader extends URLClassLoader {
  static {
    registerAsParallelCapable();
  }

  private final String libraryPath;

  RestartLoader(JvmBaseline baseline) throws IOException {
    super(new URL[0], ClassLoader.getSystemClassLoader().getParent());
    libraryPath = baseline.property("java.library.path");
    for (String entry : baseline.property("java.class.path").split(File.pathSeparator)) {
      addURL(new File(entry).getCanonicalFile().toURI().toURL());
    }
  }

  /** The program's rewritten classes call this one of the probe's. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    return name.equals(StartPauses.class.getName()) ? StartPauses.class : super.loadClass(name, resolve);
  }

  /** The JVM gives a native library to one loader only. A copy counts as another, and has fresh static data. */
  @Override
  protected String findLibrary(String name) {
    for (String folder : libraryPath.split(File.pathSeparator)) {
      File library = new File(folder, System.mapLibraryName(name));
      // The JDK's own libraries must stay single.
      if (!library.isFile() || name.equals("jawt") || name.startsWith("awt")) continue;
      try {
        Path copy = Files.createTempDirectory("rummage").resolve(library.getName());
        return Files.copy(library.toPath(), copy).toString();
      } catch (IOException unwritable) {
        return null;
      }
    }
    return null;
  }
}
