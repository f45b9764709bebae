package rummage.probe;

import java.awt.Dialog;
import java.awt.Frame;
import java.awt.Window;

/** Cuts short the pauses with which a program shows its splash screen. Only a warm start does, so nothing is confirmed that way. */
public final class StartPauses {
  /** A pause is divided and not dropped, so that a loop that waits for another thread does not spin. */
  private static final long DIVISOR = 50;
  /** A longer one is for a chore, such as saving now and then. */
  static final long LONGEST_MS = 10_000;

  private static volatile boolean starting;

  private StartPauses() {}

  static void setStarting(boolean isStarting) {
    starting = isStarting;
  }

  /** Called by the program, with the argument of a `sleep`. */
  public static long shorten(long duration) {
    if (!starting || duration <= 0 || duration > LONGEST_MS) return duration;
    return Thread.currentThread().getName().equals("main") || showsSplash() ? Math.max(1, duration / DIVISOR) : duration;
  }

  static boolean showsSplash() {
    if (!starting) return false;
    for (Window window : Window.getWindows()) if (window.isShowing() && !isDecorated(window)) return true;
    return false;
  }

  private static boolean isDecorated(Window window) {
    if (window instanceof Frame) return !((Frame) window).isUndecorated();
    return window instanceof Dialog && !((Dialog) window).isUndecorated();
  }
}
