package rummage.probe;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.Thread.UncaughtExceptionHandler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects uncaught exceptions from every thread, and then lets them take their usual course. */
final class Errors {
  private static final int MOST_KEPT = 32;
  /** By where they were thrown, so that one that comes again and again leaves room for others. */
  private final Map<String, Json> caught = new LinkedHashMap<>();

  /** A program can put in its own handlers at any time, so this is called again before each observation. */
  void watch() {
    UncaughtExceptionHandler fallback = Thread.getDefaultUncaughtExceptionHandler();
    if (!(fallback instanceof Tap)) Thread.setDefaultUncaughtExceptionHandler(new Tap(fallback));
    for (Thread thread : Threads.all()) {
      UncaughtExceptionHandler handler = thread.getUncaughtExceptionHandler();
      if (Origin.isProgram(handler)) thread.setUncaughtExceptionHandler(new Tap(handler));
    }
  }

  /** Takes the program's handlers out, for a restart. */
  void reset() {
    Thread.setDefaultUncaughtExceptionHandler(new Tap(null));
    for (Thread thread : Threads.all()) {
      if (thread.getUncaughtExceptionHandler() instanceof Tap) thread.setUncaughtExceptionHandler(null);
    }
    take();
  }

  synchronized List<Json> take() {
    List<Json> taken = new ArrayList<>(caught.values());
    caught.clear();
    return taken;
  }

  private synchronized void record(Throwable error) {
    if (caught.size() >= MOST_KEPT) return;
    String cause = error.getCause() == null ? "" : Arrays.toString(error.getCause().getStackTrace());
    caught.computeIfAbsent(error.getClass() + Arrays.toString(error.getStackTrace()) + cause, place -> describe(error));
  }

  static Json describe(Throwable error) {
    return new Json().put("message", error.toString()).put("stack", stackOf(error));
  }

  static String stackOf(Throwable error) {
    StringWriter text = new StringWriter();
    error.printStackTrace(new PrintWriter(text));
    return text.toString();
  }

  private final class Tap implements UncaughtExceptionHandler {
    private final UncaughtExceptionHandler next;

    Tap(UncaughtExceptionHandler next) {
      this.next = next;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
      if (error.getClass().getName().equals("java.lang.ThreadDeath")) return;
      record(error);
      if (next != null) next.uncaughtException(thread, error);
      else System.err.print("Exception in thread \"" + thread.getName() + "\" " + stackOf(error));
    }
  }
}
