package rummage.probe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.swing.Timer;

/** Lists the program's threads and timers that have something left to do, and so may yet fail. */
final class UnfinishedWork {
  private UnfinishedWork() {}

  static List<String> threadIds() {
    List<String> ids = new ArrayList<>();
    for (Thread thread : Threads.workingForProgram()) if (hasWork(thread)) ids.add("thread " + thread.getId());
    return ids;
  }

  static List<String> ids() {
    List<String> ids = threadIds();
    for (Timer timer : SwingTimers.running()) {
      if (SwingTimers.kindOf(timer) != null) ids.add("timer " + System.identityHashCode(timer));
    }
    return ids;
  }

  /** A thread that waits with no time limit does nothing until another wakes it. */
  private static boolean hasWork(Thread thread) {
    Thread.State state = thread.getState();
    if (state == Thread.State.WAITING) return false;
    StackTraceElement[] stack = thread.getStackTrace();
    if (stack.length == 0) return thread.isAlive();
    if (Threads.awaitsTask(stack)) return Arrays.stream(stack).anyMatch(UnfinishedWork::awaitsScheduledTask);
    return state != Thread.State.RUNNABLE || !Threads.listens(stack);
  }

  private static boolean awaitsScheduledTask(StackTraceElement frame) {
    return frame.getClassName().endsWith("$DelayedWorkQueue") || frame.getClassName().equals("java.util.TimerThread");
  }
}
