package rummage.probe;

import java.util.ArrayList;
import java.util.List;

/** Lists the JVM's threads. */
final class Threads {
  /** The JDK's and the probe's own services, which outlive any one start of the program. */
  private static final String[] SERVICES = {
    "AWT-", "AppKit", "Java2D", "TimerQueue", "DestroyJavaVM", "Reference Handler", "Finalizer", "Signal Dispatcher",
    "Common-Cleaner", "Cleaner-", "Notification Thread", "Attach Listener", "process reaper", "Swing-Shell",
    "Java Sound", "Keep-Alive", "Image Animator", "rummage-",
  };

  private Threads() {}

  static ThreadGroup root() {
    ThreadGroup group = Thread.currentThread().getThreadGroup();
    while (group.getParent() != null) group = group.getParent();
    return group;
  }

  static List<Thread> all() {
    ThreadGroup root = root();
    Thread[] threads = new Thread[root.activeCount() + 16];
    int count = root.enumerate(threads);
    List<Thread> found = new ArrayList<>(count);
    for (int index = 0; index < count; index++) found.add(threads[index]);
    return found;
  }

  static List<Thread> workingForProgram() {
    List<Thread> found = new ArrayList<>();
    for (Thread thread : all()) if (!isService(thread.getName())) found.add(thread);
    return found;
  }

  private static boolean isService(String name) {
    for (String prefix : SERVICES) if (name.startsWith(prefix)) return true;
    return false;
  }

  /** Whether it is a pool's or timer's thread with no task in hand. */
  static boolean awaitsTask(StackTraceElement[] stack) {
    for (StackTraceElement frame : stack) {
      String method = frame.getMethodName();
      if (!frame.getClassName().matches("(java|jdk|sun)\\..*")) return false;
      if (method.matches("getTask|awaitWork|nextImage|mainLoop")) return true;
    }
    return false;
  }
}
