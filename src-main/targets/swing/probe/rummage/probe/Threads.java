package rummage.probe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Lists the JVM's threads. */
final class Threads {
  /** The JDK's and the probe's own services, which outlive any one start of the program. */
  private static final String[] SERVICES = {
    "AWT-", "AppKit", "Java2D", "TimerQueue", "DestroyJavaVM", "Reference Handler", "Finalizer", "Signal Dispatcher",
    "Common-Cleaner", "Cleaner-", "Notification Thread", "Attach Listener", "process reaper", "Swing-Shell",
    "Java Sound", "Keep-Alive", "Image Animator", "rummage-", "VirtualThread-", "MasterPoller", "Read-Poller",
    "Write-Poller", "PrinterListener", "JavaFX", "QuantumRenderer", "InvokeLaterDispatcher", "Prism Font Disposer",
  };

  static final boolean HAS_VIRTUAL = Arrays.stream(Thread.class.getMethods()).anyMatch(each -> each.getName().equals("isVirtual"));

  private static final Pattern NOT_PROGRAM = Pattern.compile("(javax?|javafx|jdk|sun|rummage)\\..*|.*\\$\\$Lambda.*");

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
    if (HAS_VIRTUAL) VirtualThreads.addTo(found);
    return found;
  }

  private static boolean isService(String name) {
    for (String prefix : SERVICES) if (name.startsWith(prefix)) return true;
    // It only wakes the virtual threads that sleep.
    return name.startsWith("ForkJoinPool-") && name.endsWith("-delayScheduler");
  }

  /** The JDK waits for each child process on a thread of its own. */
  static long childProcesses() {
    return all().stream()
        .filter(thread -> thread.getName().startsWith("process reaper") && thread.getState() == Thread.State.RUNNABLE)
        .count();
  }

  static boolean runsProgramCode(StackTraceElement[] stack) {
    return Arrays.stream(stack).anyMatch(Threads::isProgramCode);
  }

  static boolean isProgramCode(StackTraceElement frame) {
    return !NOT_PROGRAM.matcher(frame.getClassName()).matches();
  }

  /** Whether it waits for a connection or a message, which may never come. */
  static boolean listens(StackTraceElement[] stack) {
    return stack[0].isNativeMethod() && stack[0].getMethodName().matches("(?i).*(accept|poll|wait|receive).*");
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
