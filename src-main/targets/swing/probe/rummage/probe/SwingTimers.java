package rummage.probe;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Delayed;
import javax.swing.Timer;

/** The Swing timers that are set to fire. */
final class SwingTimers {
  private static final Class<?> QUEUE_TYPE = Internals.type("javax.swing.TimerQueue");
  private static final Method SHARED = Internals.method(QUEUE_TYPE, "sharedInstance");
  private static final Field QUEUE = Internals.field(QUEUE_TYPE, "queue");
  private static final Field TIMER = Internals.field(Internals.type("javax.swing.TimerQueue$DelayedTimer"), "timer");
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

  /** Fires a one-shot timer as the timers' own thread would, so that its listeners see the same stack. */
  static void fireNow(Timer timer) {
    timer.stop();
    Internals.call(POST, timer);
  }
}
