package rummage.probe;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import javax.swing.Timer;

/** Lists the Swing timers that are set to fire. */
final class SwingTimers {
  private static final Class<?> QUEUE_TYPE = Internals.type("javax.swing.TimerQueue");
  private static final Method SHARED = Internals.method(QUEUE_TYPE, "sharedInstance");
  private static final Field QUEUE = Internals.field(QUEUE_TYPE, "queue");
  private static final Field TIMER = Internals.field(Internals.type("javax.swing.TimerQueue$DelayedTimer"), "timer");

  private SwingTimers() {}

  static List<Timer> running() {
    List<Timer> timers = new ArrayList<>();
    Collection<?> queue = Internals.get(QUEUE, Internals.call(SHARED, null));
    for (Object delayed : queue) timers.add(Internals.get(TIMER, delayed));
    return timers;
  }
}
