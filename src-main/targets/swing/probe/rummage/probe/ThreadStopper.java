package rummage.probe;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadPoolExecutor;

/** Brings the threads of a start that is over to rest. */
final class ThreadStopper {
  private static final long INTERRUPT_WAIT_MS = 50;
  private static final long WAIT_MS = 500;

  private ThreadStopper() {}

  /** Gives those that go on. */
  static List<Thread> stopAll() throws InterruptedException {
    List<Thread> threads = Threads.workingForProgram();
    threads.removeIf(ThreadStopper::isAtRest);
    for (Thread thread : threads) thread.interrupt();
    for (long began = System.currentTimeMillis(); ; Thread.sleep(1)) {
      threads.removeIf(ThreadStopper::isAtRest);
      long waitedMs = System.currentTimeMillis() - began;
      if (threads.isEmpty() || waitedMs > WAIT_MS) return threads;
      for (Thread thread : threads) {
        dropScheduledTasks(thread);
        if (waitedMs > INTERRUPT_WAIT_MS) stopIfAsleep(thread);
      }
    }
  }

  /** One that waits for a task or a connection does nothing more unless it gets one, and its owner is gone. */
  private static boolean isAtRest(Thread thread) {
    if (!thread.isAlive() || thread.getState() == Thread.State.WAITING) return true;
    StackTraceElement[] stack = thread.getStackTrace();
    if (stack.length > 0 && stack[0].isNativeMethod() && stack[0].getMethodName().matches("(?i).*accept.*")) return true;
    if (!Threads.awaitsTask(stack)) return false;
    if (thread.getClass().getName().equals("java.util.TimerThread")) return cancelTimer(thread);
    return !awaitsScheduledTask(stack);
  }

  private static boolean awaitsScheduledTask(StackTraceElement[] stack) {
    return Arrays.stream(stack).anyMatch(frame -> frame.getClassName().contains("DelayedWorkQueue"));
  }

  private static boolean cancelTimer(Thread thread) {
    Object queue = Internals.get(Internals.field(thread.getClass(), "queue"), thread);
    synchronized (queue) {
      Internals.call(Internals.method(queue.getClass(), "clear"), queue);
      queue.notify();
    }
    return true;
  }

  /** The pool is not shut down, since it may be one of the JDK's, which the next start will use too. */
  private static void dropScheduledTasks(Thread thread) {
    if (!awaitsScheduledTask(thread.getStackTrace())) return;
    Object worker = taskOf(thread);
    if (worker == null || worker.getClass().getEnclosingClass() != ThreadPoolExecutor.class) return;
    Internals.<ThreadPoolExecutor>get(Internals.field(worker.getClass(), "this$0"), worker).getQueue().clear();
    thread.interrupt();
  }

  private static Object taskOf(Thread thread) {
    if (!Threads.HAS_VIRTUAL) return Internals.get(Internals.field(Thread.class, "target"), thread);
    Object holder = Internals.get(Internals.field(Thread.class, "holder"), thread);
    return holder == null ? null : Internals.get(Internals.field(holder.getClass(), "task"), holder);
  }

  /** For a loop that swallows interrupts. Asleep in the program's own code, it leaves nothing of the JDK half done. */
  private static void stopIfAsleep(Thread thread) {
    StackTraceElement[] stack = thread.getStackTrace();
    if (Threads.HAS_VIRTUAL || stack.length < 2 || !stack[0].getMethodName().equals("sleep")) return;
    if (Threads.isProgramCode(stack[1])) Internals.call(Internals.method(Thread.class, "stop"), thread);
  }
}
