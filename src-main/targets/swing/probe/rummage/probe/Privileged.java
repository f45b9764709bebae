package rummage.probe;

import java.security.AccessController;
import java.security.PrivilegedActionException;
import java.security.PrivilegedExceptionAction;
import java.util.concurrent.Callable;

/** On a thread of the program's, a security manager would hold the probe to the program's permissions. */
final class Privileged {
  private Privileged() {}

  static <T> T call(Callable<T> work) throws Exception {
    try {
      return AccessController.doPrivileged((PrivilegedExceptionAction<T>) work::call);
    } catch (PrivilegedActionException wrapped) {
      throw wrapped.getException();
    }
  }
}
