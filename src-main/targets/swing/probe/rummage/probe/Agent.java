package rummage.probe;

import java.io.File;
import java.lang.instrument.Instrumentation;
import java.net.JarURLConnection;
import java.util.jar.JarFile;

/** Where every JVM of the program begins. */
public final class Agent {
  private Agent() {}

  /** The folder is the worker's channel. */
  public static void premain(String folder, Instrumentation instrumentation) throws Exception {
    // A security manager from the command line is already at work, and trusts only the boot class path.
    if (System.getSecurityManager() != null) {
      JarURLConnection own = (JarURLConnection) Agent.class.getResource("Agent.class").openConnection();
      instrumentation.appendToBootstrapClassLoaderSearch(new JarFile(new File(own.getJarFileURL().toURI())));
    }
    ProbeLoader.startProbe(new File(folder), instrumentation);
  }
}
