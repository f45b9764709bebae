package rummage.probe;

import java.awt.event.ActionListener;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Delayed;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.LockSupport;
import javax.swing.Timer;

/** The Swing timers that are set to fire. */
final class SwingTimers {
  private static final Class<?> QUEUE_TYPE = Internals.type("javax.swing.TimerQueue");
  private static final Method SHARED = Internals.method(QUEUE_TYPE, "sharedInstance");
  private static final Field QUEUE = Internals.field(QUEUE_TYPE, "queue");
  private static final Field TIMER = Internals.field(Internals.type("javax.swing.TimerQueue$DelayedTimer"), "timer");
  private static final Field FIRING = Internals.field(Timer.class, "delayedTimer");
  private static final Method POST = Internals.method(Timer.class, "post");

  private SwingTimers() {}

  /** The first to fire comes first. */
  static List<Timer> running() {
    Collection<Delayed> queue = Internals.get(QUEUE, Internals.call(SHARED, null));
    List<Delayed> waiting = new ArrayList<>(queue);
    waiting.sort(null);
    List<Timer> timers = new ArrayList<>();
    for (Delayed delayed : waiting) timers.add(Internals.get(TIMER, delayed));
    return timers;
  }

  /** What a one-shot timer does for the program. Null for a repeating timer, and for one of Swing's own. */
  static String kindOf(Timer timer) {
    if (timer.isRepeats()) return null;
    for (ActionListener listener : timer.getActionListeners()) {
      // A SwingWorker's results reach the program through a timer.
      boolean ofWorker = listener.getClass().getName().startsWith("javax.swing.SwingWorker");
      if (ofWorker || Origin.isProgram(listener)) return Wiring.typeOf(listener);
    }
    return null;
  }

  /** Differs each time that the timer is set. */
  static Object firingOf(Timer timer) {
    return Internals.get(FIRING, timer);
  }

  /** Whether the timers' thread may hold a timer that has left their queue and whose event is not yet posted. */
  static boolean isFiring() {
    for (Thread thread : Threads.all()) {
      // The only condition that it waits on is that of the queue.
      if (thread.getName().equals("TimerQueue") && !(LockSupport.getBlocker(thread) instanceof Condition)) return true;
    }
    return false;
  }

  /** Fires a one-shot timer as the timers' own thread would, so that its listeners see the same stack. */
  static void fireNow(Timer timer) {
    timer.stop();
    Internals.call(POST, timer);
  }
}
