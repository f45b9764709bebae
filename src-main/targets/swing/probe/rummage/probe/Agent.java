package rummage.probe;

import java.io.File;
import java.lang.instrument.Instrumentation;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

/**
 * Loads the probe in a class loader of its own, so that the program neither sees the probe's
 * libraries nor gains its access to the JDK's internals.
 */
public final class Agent {
  private Agent() {}

  /** The folder holds the channel's pipes and a file that lists the probe's class path. */
  public static void premain(String folder, Instrumentation instrumentation) throws Exception {
    List<URL> jars = new ArrayList<>();
    for (String jar : Files.readAllLines(Paths.get(folder, "class-path"))) {
      jars.add(new File(jar).toURI().toURL());
    }
    new URLClassLoader(jars.toArray(new URL[0]), ClassLoader.getSystemClassLoader().getParent())
        .loadClass("rummage.probe.Probe")
        .getMethod("start", File.class, Instrumentation.class)
        .invoke(null, new File(folder), instrumentation);
  }
}
