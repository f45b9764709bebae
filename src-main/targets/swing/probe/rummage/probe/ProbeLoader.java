package rummage.probe;

import java.io.File;
import java.lang.instrument.Instrumentation;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.security.AccessController;
import java.security.AllPermission;
import java.security.CodeSource;
import java.security.PermissionCollection;
import java.security.Permissions;
import java.security.PrivilegedExceptionAction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Keeps the probe apart, so that the program neither sees the probe's libraries nor gains its access to the JDK's
 * internals. A security manager holds the program to its policy, and lets the probe do anything.
 */
public final class ProbeLoader extends URLClassLoader implements Consumer<ClassLoader> {
  private volatile ClassLoader javaFx;

  private ProbeLoader(List<URL> jars) {
    super(jars.toArray(new URL[0]), ClassLoader.getSystemClassLoader().getParent());
  }

  public static void startProbe(File folder, Instrumentation instrumentation) throws Exception {
    // A lambda would cost every start the setting up of method handles.
    AccessController.doPrivileged(
        new PrivilegedExceptionAction<Object>() {
          @Override
          public Object run() throws Exception {
            List<URL> jars = new ArrayList<>();
            for (String jar : Files.readAllLines(new File(folder, "class-path").toPath())) {
              jars.add(new File(jar).toURI().toURL());
            }
            return new ProbeLoader(jars)
                .loadClass("rummage.probe.Probe")
                .getMethod("start", File.class, Instrumentation.class)
                .invoke(null, folder, instrumentation);
          }
        });
  }

  /** Takes the loader of the program's JavaFX. */
  @Override
  public void accept(ClassLoader loader) {
    javaFx = loader;
  }

  /** The boot class path may have the probe too, but not its libraries. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (javaFx != null && name.startsWith("javafx.")) return javaFx.loadClass(name);
    if (!name.startsWith("rummage.")) return super.loadClass(name, resolve);
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : findClass(name);
    }
  }

  @Override
  protected PermissionCollection getPermissions(CodeSource source) {
    Permissions all = new Permissions();
    all.add(new AllPermission());
    return all;
  }
}
