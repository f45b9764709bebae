package rummage.probe;

import java.lang.management.ManagementFactory;
import java.util.Arrays;

/** What the module java.management knows of a thread. A runtime made with jlink may lack it. */
final class ThreadFacts {
  private static final boolean HAS_MANAGEMENT = Probe.hasLibrary("java/lang/management/ThreadMXBean.class");
  /** Without the module, a thread is taken to get this part of a processor, so that a busy machine is no hang. */
  private static final int ASSUMED_SHARE = 4;

  private ThreadFacts() {}

  static boolean isDeadlocked(Thread thread) {
    long[] ids = HAS_MANAGEMENT ? ManagementFactory.getThreadMXBean().findDeadlockedThreads() : null;
    return ids != null && Arrays.stream(ids).anyMatch(id -> id == thread.getId());
  }

  /** Only the difference between two readings means anything. */
  static long cpuMs(Thread thread) {
    long nanoseconds = HAS_MANAGEMENT ? ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) : System.nanoTime() / ASSUMED_SHARE;
    return nanoseconds / 1_000_000;
  }
}
