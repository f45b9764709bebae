package rummage.probe;

import java.awt.EventQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;

/** Runs the probe's work on Swing's event thread, keeping the probe's own exceptions from the program. */
final class EventThread {
  private static volatile Thread latest;
  private static volatile long tasksDone;

  private EventThread() {}

  static <T> T call(Callable<T> work) throws Exception {
    FutureTask<T> task =
        new FutureTask<>(
            () -> {
              latest = Thread.currentThread();
              noteProgress();
              return Privileged.call(work);
            });
    EventQueue.invokeLater(task);
    return task.get();
  }

  static void run(Runnable work) throws Exception {
    call(Executors.callable(work));
  }

  static void noteProgress() {
    tasksDone++;
  }

  /** Rises for as long as the event thread answers. */
  static long tasksDone() {
    return tasksDone;
  }

  static Thread find() {
    if (latest != null && latest.isAlive()) return latest;
    for (Thread thread : Threads.all()) if (thread.getName().startsWith("AWT-EventQueue")) return thread;
    return null;
  }
}
