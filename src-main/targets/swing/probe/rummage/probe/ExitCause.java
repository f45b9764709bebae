package rummage.probe;

import java.io.File;
import java.io.IOException;

/** A JVM exits with 143 both for SIGTERM and for `System.exit(143)`. As it ends, this leaves a file that says which. */
final class ExitCause extends Thread {
  private final File folder;

  ExitCause(File folder) {
    super(Threads.root(), "rummage-exit");
    this.folder = folder;
    // A restart removes the hooks that have the program's loader.
    setContextClassLoader(null);
  }

  @Override
  public void run() {
    boolean signalled = Threads.all().stream().anyMatch(thread -> thread.getName().matches("SIG[A-Z]+ handler"));
    try {
      new File(folder, signalled ? "signalled" : "exited").createNewFile();
    } catch (IOException gone) {
      // The worker has gone, and its folder with it.
    }
  }
}
