package rummage.probe;

import java.lang.instrument.Instrumentation;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.animation.Animation;
import javafx.application.Platform;

/** What JavaFX is busy with, which it tells only in private. */
final class FxInternals {
  private final AtomicInteger pendingTasks;
  private final Object timer;
  private final Field receivers;
  private final Field pausedNanos;

  FxInternals(Instrumentation instrumentation) throws Exception {
    Internals.open(
        instrumentation, "javafx.graphics", "com.sun.javafx.application", "com.sun.javafx.tk", "com.sun.scenario.animation", "javafx.animation");
    ClassLoader loader = Platform.class.getClassLoader();
    pendingTasks = Internals.get(Internals.field(loader.loadClass("com.sun.javafx.application.PlatformImpl"), "pendingRunnables"), null);
    Class<?> toolkit = loader.loadClass("com.sun.javafx.tk.Toolkit");
    // The timer was renamed in JavaFX 17.
    java.lang.reflect.Method getTimer =
        Arrays.stream(toolkit.getMethods()).filter(each -> each.getName().matches("get(Master|Primary)Timer")).findFirst().get();
    timer = getTimer.invoke(toolkit.getMethod("getToolkit").invoke(null));
    receivers = Internals.field(getTimer.getReturnType(), "receivers");
    pausedNanos = Internals.field(getTimer.getReturnType(), "totalPausedTime");
  }

  /** The task that asks is counted too. */
  boolean hasTasks() {
    return pendingTasks.get() > 1;
  }

  /** Whether an animation runs that is over this soon, such as a pane that slides open. */
  boolean hasAnimationWithin(long limitMs) {
    for (Object receiver : Internals.<Object[]>get(receivers, timer)) {
      if (receiver == null || receiver.getClass().getEnclosingClass() != Animation.class) continue;
      Animation animation = Internals.get(Internals.field(receiver.getClass(), "this$0"), receiver);
      if (animation.getDelay().add(animation.getTotalDuration()).toMillis() <= limitMs) return true;
    }
    return false;
  }

  /** Puts the animations' clock forward. To the program, that is a few frames dropped on a slow machine. */
  void skipFrames(long ms) throws IllegalAccessException {
    pausedNanos.setLong(timer, pausedNanos.getLong(timer) - TimeUnit.MILLISECONDS.toNanos(ms));
  }

  /** GTK's dialog runs the event loop from within the call that showed it. */
  static boolean showsFileDialog() {
    return Arrays.stream(new Throwable().getStackTrace()).anyMatch(frame -> frame.getClassName().endsWith("CommonDialogs"));
  }
}
