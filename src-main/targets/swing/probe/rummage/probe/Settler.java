package rummage.probe;

import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.Window;
import java.lang.reflect.Method;
import javax.swing.Timer;

/** Waits until the program has received all input and finished with it. */
final class Settler {
  /** An animation never lets the queues run dry. */
  private static final int MOST_BUSY_ROUNDS = 40;
  private static final long FOCUS_WAIT_MS = 500;
  private static final long READER_WAIT_MS = 2000;
  private static final long FENCE_WAIT_MS = 10_000;

  /**
   * On X11 this sends a request through the server and the window manager and waits for its echo, so
   * whatever either had for the program, a click held back for focusing included, has arrived.
   */
  private final Method fence = Internals.method(Internals.type("sun.awt.SunToolkit"), "syncNativeQueue", long.class);

  private final Toolkit toolkit = Toolkit.getDefaultToolkit();
  private final BackgroundWork background = new BackgroundWork();
  private final Errors errors;
  private final FailedTasks tasks;
  private boolean focusNeverCame;
  /** Only a warm start skips waits. Failures are confirmed in a new process, and so in real time. */
  private boolean restarted;

  Settler(Errors errors, FailedTasks tasks) {
    this.tasks = tasks;
    this.errors = errors;
  }

  void expectStart() {
    background.expectStart();
    focusNeverCame = false;
    restarted = true;
  }

  /** Runs `look` on the event thread at the first moment of rest. */
  void whenIdle(Runnable look) throws Exception {
    errors.watch();
    background.beginWait();
    long start = System.currentTimeMillis();
    Internals.call(fence, toolkit, FENCE_WAIT_MS);
    EventThread.run(() -> {});
    for (int busyRounds = 0; ; ) {
      boolean stirred = Internals.<Boolean>call(fence, toolkit, FENCE_WAIT_MS);
      boolean patient = busyRounds < MOST_BUSY_ROUNDS;
      boolean working = background.isBusy() || (System.currentTimeMillis() - start < READER_WAIT_MS && tasks.awaitsReader());
      Rest rest =
          EventThread.call(
              () -> {
                if (patient && (stirred || hasEvents())) return Rest.EVENTS;
                if (working || awaitsFocus(start)) return Rest.WAITING;
                // A timer goes from its queue, through the timers' thread, to the event queue. Looking in the same
                // order cannot miss it.
                Timer timer = background.timerDue();
                if (timer != null && restarted) {
                  SwingTimers.fireNow(timer);
                  return Rest.EVENTS;
                }
                if (timer != null || SwingTimers.isFiring()) return Rest.WAITING;
                if (patient && hasEvents()) return Rest.EVENTS;
                look.run();
                return Rest.IDLE;
              });
      if (rest == Rest.IDLE) break;
      if (rest == Rest.EVENTS) busyRounds++;
      else Thread.sleep(Math.min(2 + (System.currentTimeMillis() - start) / 20, 20));
    }
    // What was painted last must be on the screen before a picture is taken.
    toolkit.sync();
    background.endWait();
  }

  private boolean hasEvents() {
    return toolkit.getSystemEventQueue().peekEvent() != null;
  }

  /** Keys sent between two windows' turns with the keyboard would be lost. */
  private boolean awaitsFocus(long start) {
    Window active = KeyboardFocusManager.getCurrentKeyboardFocusManager().getActiveWindow();
    if (active != null && active.isShowing() && !Windows.isBlocked(active)) return focusNeverCame = false;
    if (focusNeverCame || !Windows.anyTakesFocus()) return false;
    focusNeverCame = System.currentTimeMillis() - start > FOCUS_WAIT_MS;
    return !focusNeverCame;
  }

  private enum Rest {
    EVENTS,
    WAITING,
    IDLE
  }
}
