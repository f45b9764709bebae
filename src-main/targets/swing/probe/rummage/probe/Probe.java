package rummage.probe;

import java.awt.Point;
import java.io.File;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.concurrent.CountDownLatch;

/** Answers the worker's requests, from the moment that this JVM shows a window. */
public final class Probe extends Thread implements ClassFileTransformer {
  private final File folder;
  private final Instrumentation instrumentation;
  private final CountDownLatch awtInUse = new CountDownLatch(1);
  private final Errors errors = new Errors();
  private final JvmBaseline baseline = new JvmBaseline();
  private final FailedTasks tasks = new FailedTasks();
  private final boolean hasAsm = hasLibrary("org/objectweb/asm/ClassReader.class");
  private final Coverage coverage;

  private Probe(File folder, Instrumentation instrumentation) throws Exception {
    super(Threads.root(), "rummage-probe");
    this.folder = folder;
    this.instrumentation = instrumentation;
    if (hasAsm) TaskHooks.install(instrumentation, tasks::failed, tasks::read);
    this.coverage = hasLibrary("org/jacoco/core/JaCoCo.class") ? new Coverage(instrumentation) : null;
    // After coverage, which knows a class by its bytes.
    if (hasAsm) instrumentation.addTransformer(new SleepHooks());
    setDaemon(true);
  }

  public static void start(File folder, Instrumentation instrumentation) throws Exception {
    Internals.open(instrumentation, "java.base", "java.lang", "java.util", "java.util.concurrent", "jdk.internal.vm", "sun.nio.fs");
    // A thread keeps the permissions of the code that made it.
    Probe probe = Privileged.call(() -> new Probe(folder, instrumentation));
    probe.errors.watch();
    instrumentation.addTransformer(probe);
    probe.start();
    Privileged.call(() -> new OtherToolkits(folder, instrumentation, probe.errors, probe.tasks, probe.coverage)).start();
  }

  static boolean hasLibrary(String classFile) {
    return Probe.class.getClassLoader().getResource(classFile) != null;
  }

  /** Touching AWT before the program does would fix settings that its main method has yet to make. */
  @Override
  public byte[] transform(ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] code) {
    if (name != null && name.startsWith("sun/") && name.endsWith("WindowPeer")) awtInUse.countDown();
    return null;
  }

  @Override
  public void run() {
    try {
      awtInUse.await();
      instrumentation.removeTransformer(this);
      Internals.open(instrumentation, "java.desktop", "java.awt", "javax.swing", "sun.awt", "sun.awt.X11");
      while (!Windows.anyShowing()) Thread.sleep(5);
      serve(Channel.open(folder));
    } catch (Exception | LinkageError failure) {
      System.err.println("Rummage's probe stopped: " + failure);
    }
  }

  private static boolean hasFinished(WidgetTree tree) {
    return !tree.hasWindows() && Threads.workingForProgram().stream().allMatch(Thread::isDaemon);
  }

  private void serve(Channel channel) throws Exception {
    Runtime.getRuntime().addShutdownHook(new ExitCause(folder));
    InputLog input = new InputLog();
    Settler settler = new Settler(errors, tasks);
    Restarter restarter = new Restarter(baseline, errors);
    Watchdog watchdog = new Watchdog(channel, errors, hasAsm ? new Loops(instrumentation)::surround : call -> false, EventThread::find);
    WidgetTree tree = new WidgetTree();
    watchdog.start();
    for (String[] request; (request = channel.receive()) != null; ) {
      Json reply = new Json();
      WidgetTree current = tree;
      String[] words = request;
      watchdog.arm(Long.parseLong(request[1]));
      try {
        switch (request[0]) {
          case "observe":
            settler.whenIdle(() -> current.describeChanges(reply));
            // Work that fails between these lines is thus reported as unfinished or as failed, and never as neither.
            reply.put("unfinished", UnfinishedWork.ids()).put("childProcesses", Threads.childProcesses());
            reply.put("typed", input.takeTyped()).put("errors", errors.take());
            reply.put("unread", tasks.takeLost());
            if (hasFinished(current)) reply.put("finished", true);
            if (coverage != null) coverage.takeHits(reply);
            break;
          case "started":
            StartPauses.setStarting(false);
            break;
          case "aim":
            EventThread.run(() -> new Aim(current.get(Integer.parseInt(words[2]))).at(words[3], reply));
            break;
          case "part-at":
            Point point = new Point(Integer.parseInt(words[3]), Integer.parseInt(words[4]));
            EventThread.run(() -> new Aim(current.get(Integer.parseInt(words[2]))).partAt(point, reply));
            break;
          case "stop":
            reply.put("refusal", restarter.stop());
            tree = new WidgetTree();
            break;
          case "start":
            tasks.clear();
            restarter.start();
            settler.expectStart();
            break;
          case "exit":
            if (hasFinished(current)) new Thread(() -> System.exit(0), "rummage-exit").start();
            break;
          default:
            throw new IllegalArgumentException(request[0]);
        }
      } catch (Exception | LinkageError failure) {
        reply.put("failure", Errors.stackOf(failure));
      }
      if (watchdog.disarm()) channel.send(reply);
    }
  }
}
