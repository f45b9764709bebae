package rummage.probe;

import java.awt.AWTEvent;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.awt.event.KeyEvent;

/** Notes the characters that really reach the program. */
final class InputLog implements AWTEventListener {
  private final StringBuilder typed = new StringBuilder();

  InputLog() {
    Toolkit.getDefaultToolkit().addAWTEventListener(this, AWTEvent.KEY_EVENT_MASK);
  }

  @Override
  public synchronized void eventDispatched(AWTEvent event) {
    if (event.getID() == KeyEvent.KEY_TYPED) typed.append(((KeyEvent) event).getKeyChar());
  }

  synchronized String takeTyped() {
    String text = typed.toString();
    typed.setLength(0);
    return text;
  }
}
