package rummage.probe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import javax.swing.Timer;

/** Tells whether threads or timers are still finishing what the last input began. */
final class BackgroundWork {
  private static final long WORK_WAIT_MS = 1500;
  private static final long START_WAIT_MS = 8000;
  /** A new thread that sleeps this long, or a timer set this far ahead, is not part of the step. */
  private static final long SLEEP_WAIT_MS = 350;
  /** A timer that keeps setting itself is given up on when its delays add up to this. */
  private static final long TIMERS_WAIT_MS = 2 * SLEEP_WAIT_MS;
  private static final int LEAST_TIMER_MS = 10;

  private final Set<Thread> old = Collections.newSetFromMap(new WeakHashMap<>());
  /** Kinds of work that outlasted a wait, such as animations. They are not waited for again. */
  private final Set<String> endless = new HashSet<>();
  private final List<Thread> seen = new ArrayList<>();
  private final Set<Object> charged = new HashSet<>();
  private final Map<String, Integer> timerMs = new HashMap<>();
  private boolean starting = true;
  private long since;

  void expectStart() {
    starting = true;
  }

  void beginWait() {
    since = System.currentTimeMillis();
    charged.clear();
    timerMs.clear();
  }

  void endWait() {
    old.addAll(seen);
    starting = false;
  }

  boolean isBusy() {
    seen.clear();
    seen.addAll(Threads.workingForProgram());
    for (Thread thread : seen) if (isBusy(thread)) return true;
    return false;
  }

  private boolean isBusy(Thread thread) {
    Thread.State state = thread.getState();
    boolean young = !old.contains(thread);
    if (state == Thread.State.WAITING || (state == Thread.State.TIMED_WAITING && !young)) return false;
    StackTraceElement[] stack = thread.getStackTrace();
    // A thread that has been started but has not had its first turn has no stack yet.
    if (stack.length == 0) return young && thread.isAlive();
    if (state == Thread.State.TIMED_WAITING) {
      return !Threads.awaitsTask(stack) && stillWorthWaiting("sleep " + kindOf(stack), SLEEP_WAIT_MS);
    }
    if (Threads.listens(stack)) return false;
    return stillWorthWaiting(kindOf(stack), starting ? START_WAIT_MS : WORK_WAIT_MS);
  }

  /**
   * The next of the program's timers that is part of the step, or null. Timers are charged their delays and not the
   * time that passes, so that a busy machine does not cut a step short. Must be called on the event thread.
   */
  Timer timerDue() {
    for (Timer timer : SwingTimers.running()) {
      String kind = SwingTimers.kindOf(timer);
      if (kind == null || endless.contains(kind)) continue;
      if (timer.getInitialDelay() > SLEEP_WAIT_MS) {
        // It is likely to end the splash screen. One that sets itself again is fired once a look.
        if (timer.getInitialDelay() <= StartPauses.LONGEST_MS && StartPauses.showsSplash() && charged.add(kind)) return timer;
        continue;
      }
      if (charged.add(SwingTimers.firingOf(timer))) {
        if (timerMs.merge(kind, Math.max(timer.getInitialDelay(), LEAST_TIMER_MS), Integer::sum) > TIMERS_WAIT_MS) {
          endless.add(kind);
          continue;
        }
      }
      return timer;
    }
    return null;
  }

  private boolean stillWorthWaiting(String kind, long limit) {
    if (System.currentTimeMillis() - since > limit) endless.add(kind);
    return !endless.contains(kind);
  }

  /** The outermost method that is not the JDK's. */
  private static String kindOf(StackTraceElement[] stack) {
    for (int index = stack.length - 1; index >= 0; index--) {
      if (Threads.isProgramCode(stack[index])) return stack[index].getClassName() + stack[index].getMethodName();
    }
    return stack[stack.length - 1].getClassName();
  }
}
