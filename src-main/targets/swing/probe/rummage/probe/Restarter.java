package rummage.probe;

import java.awt.EventQueue;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.concurrent.locks.LockSupport;
import java.util.jar.JarFile;

/** Stops the program and runs its main method again in a new class loader, inside the warm JVM. */
final class Restarter {
  private static final long THREAD_WAIT_MS = 500;

  private final JvmBaseline baseline;
  private final Errors errors;
  /** On a slow machine the JVM would otherwise end between the last window and the next start. */
  private final Thread keepAlive = new Thread(Threads.root(), Restarter::parkForEver, "rummage-keep-alive");
  private Locale stockLocale;
  private String mainClass;
  private String[] arguments;
  private URLClassLoader loader;

  Restarter(JvmBaseline baseline, Errors errors) {
    EventQueue.invokeLater(() -> stockLocale = SwingReset.stockLocale());
    this.baseline = baseline;
    this.errors = errors;
    keepAlive.setDaemon(false);
  }

  private static void parkForEver() {
    while (true) LockSupport.park();
  }

  /** False if something of the program is left, so that only a new process would be a fresh start. */
  boolean stop() throws Exception {
    // A security manager's policy knows nothing of a new class loader.
    if (System.getSecurityManager() != null || (mainClass == null && !findMain())) return false;
    if (!keepAlive.isAlive()) keepAlive.start();
    EventThread.run(SwingReset::closeWindows);
    // Code that was waiting on a modal dialog goes on now, and may open another.
    for (int round = 0; round < 5 && EventThread.call(Windows::anyShowing); round++) EventThread.run(SwingReset::closeWindows);
    if (!stopThreads() || EventThread.call(Windows::anyShowing)) return false;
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
    return true;
  }

  void start() throws Exception {
    List<URL> classPath = new ArrayList<>();
    for (String entry : baseline.property("java.class.path").split(File.pathSeparator)) {
      classPath.add(new File(entry).getCanonicalFile().toURI().toURL());
    }
    loader = new URLClassLoader(classPath.toArray(new URL[0]), ClassLoader.getSystemClassLoader().getParent());
    replaceSystemLoader();
    Method main = loader.loadClass(mainClass.trim().replace('/', '.')).getMethod("main", String[].class);
    main.setAccessible(true);
    baseline.prepareHome();
    EventThread.call(
        () -> {
          SwingReset.useLoader(loader);
          return null;
        });
    Thread thread = new Thread(EventThread.find().getThreadGroup(), () -> run(main), "main");
    thread.setDaemon(false);
    thread.setContextClassLoader(loader);
    errors.take();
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

  private void run(Method main) {
    try {
      main.invoke(null, (Object) arguments.clone());
    } catch (ReflectiveOperationException | LinkageError failure) {
      Throwable cause = failure instanceof InvocationTargetException ? failure.getCause() : failure;
      Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), cause);
    }
  }

  /** The JVM's record of its command has lost the borders between arguments; the kernel's has them. */
  private boolean findMain() throws IOException {
    String command = baseline.property("sun.java.command");
    if (!new File("/proc/self/cmdline").exists() || !baseline.property("jdk.module.main").isEmpty()) return false;
    String[] words = new String(Files.readAllBytes(Paths.get("/proc/self/cmdline"))).split("\0");
    for (int index = 1; index < words.length; index++) {
      if (!String.join(" ", Arrays.copyOfRange(words, index, words.length)).equals(command)) continue;
      arguments = Arrays.copyOfRange(words, index + 1, words.length);
      mainClass = new File(words[index]).isFile() ? mainClassOf(words[index]) : words[index];
      return mainClass != null;
    }
    return false;
  }

  private static String mainClassOf(String jar) throws IOException {
    try (JarFile file = new JarFile(jar)) {
      return file.getManifest().getMainAttributes().getValue("Main-Class");
    }
  }

  private static boolean stopThreads() throws InterruptedException {
    List<Thread> threads = Threads.workingForProgram();
    threads.removeIf(Restarter::isAtRest);
    for (Thread thread : threads) thread.interrupt();
    long deadline = System.currentTimeMillis() + THREAD_WAIT_MS;
    while (true) {
      threads.removeIf(Restarter::isAtRest);
      if (threads.isEmpty() || System.currentTimeMillis() > deadline) return threads.isEmpty();
      Thread.sleep(1);
    }
  }

  /** A pool's idle thread does nothing more unless it is given work, and its owner is gone. */
  private static boolean isAtRest(Thread thread) {
    if (!thread.isAlive() || thread.getState() == Thread.State.WAITING) return true;
    StackTraceElement[] stack = thread.getStackTrace();
    if (!Threads.awaitsTask(stack)) return false;
    if (thread.getClass().getName().equals("java.util.TimerThread")) return cancelTimer(thread);
    return Arrays.stream(stack).noneMatch(frame -> frame.getClassName().contains("DelayedWorkQueue"));
  }

  private static boolean cancelTimer(Thread thread) {
    Object queue = Internals.get(Internals.field(thread.getClass(), "queue"), thread);
    synchronized (queue) {
      Internals.call(Internals.method(queue.getClass(), "clear"), queue);
      queue.notify();
    }
    return true;
  }
}
