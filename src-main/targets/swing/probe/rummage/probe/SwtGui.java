package rummage.probe;

import java.util.Map;

/** SWT's widgets are GTK's, and the worker sees them without the probe. */
final class SwtGui implements OtherToolkits.Gui {
  @Override
  public Thread eventThread() {
    for (Map.Entry<Thread, StackTraceElement[]> thread : Thread.getAllStackTraces().entrySet()) {
      for (StackTraceElement frame : thread.getValue()) {
        if (frame.getMethodName().equals("readAndDispatch")) return thread.getKey();
      }
    }
    return null;
  }

  @Override
  public void observe(Json reply) {}

  @Override
  public void aim(int handle, String part, Json reply) {}
}
