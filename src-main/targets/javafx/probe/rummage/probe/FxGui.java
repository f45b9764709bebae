package rummage.probe;

import java.lang.instrument.Instrumentation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import javafx.application.Platform;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Waits until a JavaFX program has finished with its input, and looks at it on its own thread. */
final class FxGui implements OtherToolkits.Gui {
  /** A program that posts task after task never lets the queue run dry. */
  private static final int MOST_BUSY_ROUNDS = 40;
  private static final long FOCUS_WAIT_MS = 1000;
  private static final long ANIMATION_WAIT_MS = 700;
  private static final long SKIPPED_MS = 100;
  /** A new window learns of its frame and its place over its first two pulses. */
  private static final long NEW_WINDOW_MS = 35;

  private final FxInternals internals;
  private final FxTree tree = new FxTree();
  private final BackgroundWork background = new BackgroundWork();
  private volatile Thread thread;
  private List<Window> windows = new ArrayList<>();
  private boolean focusNeverCame;

  FxGui(Instrumentation instrumentation) throws Exception {
    internals = new FxInternals(instrumentation);
    while (call(() -> Window.getWindows().isEmpty())) Thread.sleep(5);
  }

  @Override
  public Thread eventThread() {
    return thread;
  }

  @Override
  public void observe(Json reply) throws Exception {
    background.beginWait();
    long start = System.currentTimeMillis();
    // GTK hands over all input that has arrived before it runs a task.
    for (int round = 0; ; round++) {
      boolean patient = round < MOST_BUSY_ROUNDS;
      boolean working = background.isBusy();
      long waitedMs = System.currentTimeMillis() - start;
      long pauseMs = call(() -> pauseOrLook(patient, working, waitedMs, reply));
      if (pauseMs < 0) break;
      Thread.sleep(pauseMs);
    }
    background.endWait();
    reply.put("isJavaFx", true).put("unfinished", UnfinishedWork.threadIds());
  }

  /** How long to pause before asking again, or -1 once it has looked. */
  private long pauseOrLook(boolean patient, boolean working, long waitedMs, Json reply) throws Exception {
    if (patient && internals.hasTasks()) return 0;
    if (waitedMs < ANIMATION_WAIT_MS && internals.hasAnimationWithin(ANIMATION_WAIT_MS)) {
      internals.skipFrames(SKIPPED_MS);
      return 5;
    }
    boolean inFileDialog = FxInternals.showsFileDialog();
    if (working || (!inFileDialog && awaitsFocus(waitedMs))) return Math.min(2 + waitedMs / 20, 20);
    List<Window> before = windows;
    windows = new ArrayList<>(Window.getWindows());
    if (patient && !before.containsAll(windows)) return NEW_WINDOW_MS;
    tree.describeChanges(inFileDialog, reply);
    return -1;
  }

  /** Keys sent between two windows' turns with the keyboard would be lost. */
  private boolean awaitsFocus(long waitedMs) {
    boolean anyStage = false;
    for (Window window : Window.getWindows()) {
      if (window instanceof PopupWindow) continue;
      if (window.isFocused() && !FxWindows.isBlocked(window)) return focusNeverCame = false;
      anyStage |= window instanceof Stage;
    }
    if (focusNeverCame || !anyStage) return false;
    focusNeverCame = waitedMs > FOCUS_WAIT_MS;
    return !focusNeverCame;
  }

  @Override
  public void aim(int handle, String part, Json reply) throws Exception {
    call(Executors.callable(() -> FxAim.at(tree.get(handle), part, reply)));
  }

  private <T> T call(Callable<T> work) throws Exception {
    FutureTask<T> task =
        new FutureTask<>(
            () -> {
              thread = Thread.currentThread();
              EventThread.noteProgress();
              return Privileged.call(work);
            });
    Platform.runLater(task);
    return task.get();
  }
}
