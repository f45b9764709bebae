package rummage.probe;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Answers in the probe's place when the event thread has frozen. */
final class Watchdog extends Thread {
  private static final long TICK_MS = 100;
  /** What several samples share locates a loop. */
  private static final int MOST_SAMPLES = 16;

  private final Channel channel;
  private final Errors errors;
  private final Predicate<StackTraceElement> isInLoop;
  private final Supplier<Thread> eventThread;
  private long limitMs;
  private long request;
  private boolean armed;

  Watchdog(Channel channel, Errors errors, Predicate<StackTraceElement> isInLoop, Supplier<Thread> eventThread) {
    super(Threads.root(), "rummage-watchdog");
    this.channel = channel;
    this.errors = errors;
    this.isInLoop = isInLoop;
    this.eventThread = eventThread;
    setDaemon(true);
  }

  synchronized void arm(long limitMs) {
    this.limitMs = limitMs;
    request++;
    armed = true;
  }

  /** False if the watchdog has answered already. */
  synchronized boolean disarm() {
    boolean wasArmed = armed;
    armed = false;
    return wasArmed;
  }

  private synchronized long pending() {
    return armed ? request : 0;
  }

  @Override
  public void run() {
    try {
      while (true) {
        long watched = pending();
        Thread.sleep(TICK_MS);
        if (watched != 0 && watched == pending()) follow(watched);
      }
    } catch (InterruptedException | IOException ended) {
      // The worker has gone.
    }
  }

  private void follow(long watched) throws InterruptedException, IOException {
    Thread thread = eventThread.get();
    if (thread == null) return;
    long progress = EventThread.tasksDone();
    Thread.sleep(TICK_MS);
    Deque<String> samples = new ArrayDeque<>();
    for (long chargedMs = 2 * TICK_MS; watched == pending() && progress == EventThread.tasksDone(); ) {
      long began = System.currentTimeMillis();
      long workBefore = ThreadFacts.workMs(thread);
      StackTraceElement[] stack = thread.getStackTrace();
      if (samples.size() == MOST_SAMPLES) samples.removeFirst();
      samples.add(describe(thread, stack, thread.getState() == State.TIMED_WAITING ? isInLoop : call -> false));
      boolean deadlocked = ThreadFacts.isDeadlocked(thread);
      if (deadlocked || chargedMs >= limitMs) {
        if (disarm()) report(deadlocked, thread, samples);
        return;
      }
      Thread.sleep(TICK_MS);
      // A thread that wants the processor is charged only for what it got, so a busy machine is no hang.
      boolean computing = thread.getState() == State.RUNNABLE && stack.length > 0 && !stack[0].isNativeMethod();
      chargedMs += computing ? Math.min(ThreadFacts.workMs(thread) - workBefore, System.currentTimeMillis() - began) : TICK_MS;
    }
  }

  private void report(boolean deadlocked, Thread frozen, Deque<String> samples) throws IOException {
    StringBuilder dump = new StringBuilder(String.join("", samples));
    for (Map.Entry<Thread, StackTraceElement[]> other : Thread.getAllStackTraces().entrySet()) {
      Thread thread = other.getKey();
      if (thread != frozen && !thread.getName().startsWith("rummage-")) dump.append(describe(thread, other.getValue(), call -> false));
    }
    Json hang = new Json().put("deadlocked", deadlocked).put("dump", dump.toString());
    channel.send(new Json().put("hang", hang).put("errors", errors.take()));
  }

  private static String describe(Thread thread, StackTraceElement[] stack, Predicate<StackTraceElement> isInLoop) {
    StringBuilder dump = new StringBuilder();
    dump.append('"').append(thread.getName()).append("\" ").append(thread.getState()).append('\n');
    for (StackTraceElement frame : stack) {
      dump.append("\tat ").append(frame).append('\n');
      if (Threads.isProgramCode(frame) && isInLoop.test(frame)) dump.append("\t- in a loop\n");
    }
    return dump.append('\n').toString();
  }
}
