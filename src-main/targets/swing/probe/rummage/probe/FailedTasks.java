package rummage.probe;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Future;

/** Collects the exceptions that background tasks end in, until the program reads them or no longer can. */
final class FailedTasks {
  private static final int MOST_KEPT = 32;
  private static final int LONGEST_CHAIN = 20;
  /** Time for a SwingWorker to have its `done` called. */
  private static final long GRACE_MS = 100;
  /** A program that still holds a task after this many looks may do so for long, and collecting is slow. */
  private static final int MOST_COLLECTIONS = 3;

  /** By where they were thrown: who reads one of a batch of like failures knows of them all. */
  private final Map<String, Failure> unread = new LinkedHashMap<>();

  private static final class Failure {
    final long time = System.currentTimeMillis();
    WeakReference<Throwable> error;
    Json description;
    boolean ofSwingWorker;
    int collections;
  }

  void failed(Object task, Throwable error) {
    if (error == null || (task != null && ((Future<?>) task).isCancelled())) return;
    String type = task == null ? "" : task.getClass().getName();
    // The parts of a divided task fail together, and only one exception comes out.
    if (task instanceof ForkJoinTask && !type.startsWith("java.util.concurrent.ForkJoinTask$Adapted")) return;
    Throwable root = rootOf(error);
    if (root instanceof CancellationException || root instanceof InterruptedException) return;
    Failure failure = new Failure();
    failure.error = new WeakReference<>(root);
    failure.description = Errors.describe(error);
    failure.ofSwingWorker = type.startsWith("javax.swing.SwingWorker");
    String place = placeOf(root);
    synchronized (this) {
      if (unread.size() < MOST_KEPT) unread.putIfAbsent(place, failure);
    }
  }

  void read(Object outcome) {
    if (!(outcome instanceof Throwable)) return;
    String place = placeOf(rootOf((Throwable) outcome));
    synchronized (this) {
      unread.remove(place);
    }
  }

  /** Whether a task has failed so recently that the program may be about to read it. */
  synchronized boolean awaitsReader() {
    long now = System.currentTimeMillis();
    return unread.values().stream().anyMatch(failure -> now - failure.time < GRACE_MS);
  }

  /**
   * A SwingWorker is read in `done` or never. Any other task may be read for as long as the program holds it, so
   * its failure is lost only once the garbage collector has taken it.
   */
  synchronized List<Json> takeLost() {
    boolean worthCollecting = false;
    for (Failure failure : unread.values()) {
      worthCollecting |= !failure.ofSwingWorker && failure.collections++ < MOST_COLLECTIONS;
    }
    if (worthCollecting) System.gc();
    List<Json> lost = new ArrayList<>();
    unread.values().removeIf(failure -> isLost(failure) && lost.add(failure.description));
    return lost;
  }

  synchronized void clear() {
    unread.clear();
  }

  private static boolean isLost(Failure failure) {
    if (failure.error.get() == null) return true;
    if (!failure.ofSwingWorker || System.currentTimeMillis() - failure.time < GRACE_MS) return false;
    // The code that will read it may be waiting for a modal dialog to close.
    Thread events = EventThread.find();
    return events == null || !Threads.runsProgramCode(events.getStackTrace());
  }

  private static Throwable rootOf(Throwable error) {
    Throwable root = error;
    for (int depth = 0; depth < LONGEST_CHAIN && root.getCause() != null; depth++) root = root.getCause();
    return root;
  }

  private static String placeOf(Throwable root) {
    return root.getClass().getName() + Arrays.toString(root.getStackTrace());
  }
}
