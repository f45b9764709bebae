package rummage.probe;

import java.io.File;

/** Keeps a JVM that was started ahead of time from running the program until its test begins. */
final class Hold {
  private Hold() {}

  static void await(File marker) throws InterruptedException {
    while (marker.exists()) Thread.sleep(4);
  }
}
