package rummage.probe;

import java.awt.EventQueue;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.concurrent.locks.LockSupport;

/** Stops the program and runs its main method again in a new class loader, inside the warm JVM. */
final class Restarter {
  private final JvmBaseline baseline;
  private final Errors errors;
  /** On a slow machine the JVM would otherwise end between the last window and the next start. */
  private final Thread keepAlive = new Thread(Threads.root(), Restarter::parkForEver, "rummage-keep-alive");
  private Locale stockLocale;
  private MainMethod main;
  private RestartLoader loader;

  Restarter(JvmBaseline baseline, Errors errors) {
    EventQueue.invokeLater(() -> stockLocale = SwingReset.stockLocale());
    this.baseline = baseline;
    this.errors = errors;
    keepAlive.setDaemon(false);
  }

  private static void parkForEver() {
    while (true) LockSupport.park();
  }

  /** Null, or else why only a new process would be a fresh start. */
  String stop() throws Exception {
    // Its policy knows nothing of a new class loader.
    if (System.getSecurityManager() != null) return "it has a security manager";
    if (!baseline.property("jdk.module.main").isEmpty()) return "it is started as a module or from a source file";
    if (main == null) main = MainMethod.of(baseline.property("sun.java.command"));
    if (main == null) return "its command line does not show its main class";
    if (!keepAlive.isAlive()) keepAlive.start();
    EventThread.run(SwingReset::closeWindows);
    // Code that was waiting on a modal dialog goes on now, and may open another.
    for (int round = 0; round < 5 && EventThread.call(Windows::anyShowing); round++) EventThread.run(SwingReset::closeWindows);
    List<Thread> left = ThreadStopper.stopAll();
    if (!left.isEmpty()) return "its thread \"" + left.get(0).getName() + "\" did not stop";
    if (EventThread.call(Windows::anyShowing)) return "it opened windows again as they were closed";
    baseline.restore();
    EventThread.call(
        () -> {
          SwingReset.restoreDefaults(stockLocale);
          return null;
        });
    if (loader != null) {
      ResourceBundle.clearCache(loader);
      loader.close();
    }
    errors.reset();
    return null;
  }

  void start() throws Exception {
    loader = new RestartLoader(baseline);
    replaceSystemLoader();
    baseline.prepareHome();
    EventThread.call(
        () -> {
          SwingReset.useLoader(loader);
          return null;
        });
    Thread thread = new Thread(EventThread.find().getThreadGroup(), this::run, "main");
    thread.setDaemon(false);
    thread.setContextClassLoader(loader);
    errors.take();
    StartPauses.setStarting(true);
    thread.start();
  }

  /** Plug-in loaders delegate to the system loader, which would give them the first start's classes. */
  private void replaceSystemLoader() throws IllegalAccessException {
    // Ordinary reflection hides this field.
    Method unfiltered = Internals.method(Class.class, "getDeclaredFields0", boolean.class);
    for (Field field : Internals.<Field[]>call(unfiltered, ClassLoader.class, false)) {
      if (!field.getName().equals("scl")) continue;
      field.setAccessible(true);
      field.set(null, loader);
    }
  }

  private void run() {
    try {
      main.call(loader);
    } catch (ReflectiveOperationException | LinkageError failure) {
      Throwable cause = failure instanceof InvocationTargetException ? failure.getCause() : failure;
      Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), cause);
    }
  }
}
