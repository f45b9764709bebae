package rummage.probe;

import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;

/** Lists the program's virtual threads, which no thread group does. */
final class VirtualThreads {
  private static final Class<?> CONTAINER = Internals.type("jdk.internal.vm.ThreadContainer");
  private static final Method ROOT = Internals.method(Internals.type("jdk.internal.vm.ThreadContainers"), "root");
  private static final Method THREADS = Internals.method(CONTAINER, "threads");
  private static final Method CHILDREN = Internals.method(CONTAINER, "children");
  private static final Method IS_VIRTUAL = Internals.method(Thread.class, "isVirtual");

  private VirtualThreads() {}

  static void addTo(List<Thread> found) {
    add(Internals.call(ROOT, null), found);
  }

  private static void add(Object container, List<Thread> found) {
    Internals.<Stream<Thread>>call(THREADS, container)
        .filter(thread -> Internals.<Boolean>call(IS_VIRTUAL, thread) && !thread.getName().endsWith("-Poller"))
        .forEach(found::add);
    Internals.<Stream<Object>>call(CHILDREN, container).forEach(child -> add(child, found));
  }
}
