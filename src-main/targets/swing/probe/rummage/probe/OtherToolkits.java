package rummage.probe;

import java.io.File;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Answers for a toolkit other than AWT, on a connection of its own, from the moment that it makes a window. */
final class OtherToolkits extends Thread implements ClassFileTransformer {
  /** What the probe needs of such a toolkit. */
  interface Gui {
    /** Null if it cannot be found. */
    Thread eventThread();

    /** Waits for rest, and describes what has changed. */
    void observe(Json reply) throws Exception;

    void aim(int handle, String part, Json reply) throws Exception;
  }

  private static final String JAVAFX_WINDOW = "com/sun/glass/ui/Window";
  private static final String SWT_WINDOW = "org/eclipse/swt/widgets/Shell";

  private final File folder;
  private final Instrumentation instrumentation;
  private final Errors errors;
  private final FailedTasks tasks;
  private final Coverage coverage;
  private final CompletableFuture<String> windowClass = new CompletableFuture<>();
  private volatile ClassLoader toolkitLoader;

  OtherToolkits(File folder, Instrumentation instrumentation, Errors errors, FailedTasks tasks, Coverage coverage) {
    super(Threads.root(), "rummage-toolkits");
    this.folder = folder;
    this.instrumentation = instrumentation;
    this.errors = errors;
    this.tasks = tasks;
    this.coverage = coverage;
    setDaemon(true);
    instrumentation.addTransformer(this);
  }

  @Override
  public byte[] transform(ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] code) {
    if (JAVAFX_WINDOW.equals(name) || SWT_WINDOW.equals(name)) {
      toolkitLoader = loader;
      windowClass.complete(name);
    }
    return null;
  }

  @Override
  public void run() {
    try {
      boolean isSwt = windowClass.get().equals(SWT_WINDOW);
      instrumentation.removeTransformer(this);
      Gui gui = isSwt ? new SwtGui() : openJavaFx();
      serve(Channel.open(folder), gui);
    } catch (Exception | LinkageError failure) {
      System.err.println("Rummage's probe stopped: " + failure);
    }
  }

  /** That part of the probe is in a jar of its own, and is linked to the program's own JavaFX. */
  @SuppressWarnings("unchecked")
  private Gui openJavaFx() throws Exception {
    ((Consumer<ClassLoader>) getClass().getClassLoader()).accept(toolkitLoader);
    return (Gui) Class.forName("rummage.probe.FxGui").getDeclaredConstructor(Instrumentation.class).newInstance(instrumentation);
  }

  private void serve(Channel channel, Gui gui) throws Exception {
    Runtime.getRuntime().addShutdownHook(new ExitCause(folder));
    Predicate<StackTraceElement> isInLoop = Probe.hasLibrary("org/objectweb/asm/ClassReader.class") ? new Loops(instrumentation)::surround : call -> false;
    Watchdog watchdog = new Watchdog(channel, errors, isInLoop, gui::eventThread);
    watchdog.start();
    for (String[] request; (request = channel.receive()) != null; ) {
      Json reply = new Json();
      watchdog.arm(Long.parseLong(request[1]));
      try {
        switch (request[0]) {
          case "observe":
            errors.watch();
            gui.observe(reply);
            reply.put("errors", errors.take()).put("unread", tasks.takeLost());
            if (coverage != null) coverage.takeHits(reply);
            break;
          case "aim":
            gui.aim(Integer.parseInt(request[2]), request[3], reply);
            break;
          case "sample":
            // The worker has found the event thread frozen. Left unanswered, the watchdog tells where.
            continue;
          default:
            reply.put("refusal", "its toolkit starts only once in a process");
        }
      } catch (Exception | LinkageError failure) {
        reply.put("failure", Errors.stackOf(failure));
      }
      if (watchdog.disarm()) channel.send(reply);
    }
  }
}
