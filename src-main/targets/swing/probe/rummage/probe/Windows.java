package rummage.probe;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.FileDialog;
import java.awt.Frame;
import java.awt.Window;
import java.lang.reflect.Method;
import javax.swing.JColorChooser;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;

/** Facts about windows. */
final class Windows {
  private static final Method BLOCKED = Internals.method(Window.class, "isModalBlocked");

  private Windows() {}

  static boolean isBlocked(Window window) {
    return Internals.<Boolean>call(BLOCKED, window);
  }

  static boolean anyShowing() {
    for (Window window : Window.getWindows()) if (window.isShowing()) return true;
    return false;
  }

  static boolean anyTakesFocus() {
    for (Window window : Window.getWindows()) {
      if (window.isShowing() && !kindOf(window).equals("bare") && window.isFocusableWindow()) return true;
    }
    return false;
  }

  static String kindOf(Window window) {
    if (window instanceof Dialog) return "dialog";
    return window instanceof Frame ? "frame" : "bare";
  }

  static String titleOf(Window window) {
    if (window instanceof FileDialog) {
      FileDialog dialog = (FileDialog) window;
      return Names.firstOf(dialog.getTitle(), dialog.getMode() == FileDialog.SAVE ? "Save" : "Open");
    }
    if (window instanceof Dialog) return Names.orEmpty(((Dialog) window).getTitle());
    return window instanceof Frame ? Names.orEmpty(((Frame) window).getTitle()) : "";
  }

  static String stockOf(Window window) {
    if (window instanceof FileDialog) return "file";
    if (window.getClass().getName().equals("sun.print.ServiceDialog")) return "print";
    if (!(window instanceof JDialog)) return null;
    Container content = ((JDialog) window).getContentPane();
    for (Component child : content.getComponents()) {
      if (child instanceof JFileChooser) return "file";
      if (child instanceof JColorChooser) return "colour";
      if (child instanceof JOptionPane) {
        return ((JOptionPane) child).getMessageType() == JOptionPane.ERROR_MESSAGE ? "error" : "message";
      }
    }
    return null;
  }
}
