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

  /** Its time on a processor, and in pauses for garbage. Only the difference between two readings means anything. */
  static long workMs(Thread thread) {
    if (!HAS_MANAGEMENT) return System.nanoTime() / 1_000_000 / ASSUMED_SHARE;
    long pausesMs = ManagementFactory.getGarbageCollectorMXBeans().stream().mapToLong(each -> each.getCollectionTime()).sum();
    return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) / 1_000_000 + pausesMs;
  }
}
