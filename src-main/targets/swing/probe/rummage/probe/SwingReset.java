package rummage.probe;

import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.event.AWTEventListener;
import java.awt.event.AWTEventListenerProxy;
import java.awt.event.ComponentListener;
import java.awt.event.WindowFocusListener;
import java.awt.event.WindowListener;
import java.beans.Introspector;
import java.beans.PropertyChangeListener;
import java.beans.PropertyChangeListenerProxy;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.swing.*;
import javax.swing.plaf.metal.MetalLookAndFeel;
import javax.swing.plaf.metal.OceanTheme;

/** Takes the program out of AWT and Swing. Everything here runs on the event thread. */
final class SwingReset {
  private static final Method FORGET_WINDOW = Internals.method(Window.class, "removeFromWindowList");
  /** The public method is often overridden to exit. */
  private static final Method DISPOSE = Internals.method(Window.class, "doDispose");

  private SwingReset() {}

  /** Closes the windows without telling the program, which might answer by exiting. */
  static void closeWindows() {
    removeGlobalListeners();
    MenuSelectionManager.defaultManager().clearSelectedPath();
    Window[] windows = Window.getWindows();
    for (Window window : windows) {
      for (WindowListener each : window.getWindowListeners()) if (Origin.isProgram(each)) window.removeWindowListener(each);
      for (WindowFocusListener each : window.getWindowFocusListeners()) window.removeWindowFocusListener(each);
      for (ComponentListener each : window.getComponentListeners()) window.removeComponentListener(each);
    }
    for (int index = windows.length - 1; index >= 0; index--) Internals.call(DISPOSE, windows[index]);
  }

  /** The language of stock dialogs: the default locale at the moment when the program first used Swing. */
  static Locale stockLocale() {
    return UIManager.getLookAndFeelDefaults().getDefaultLocale();
  }

  static void restoreDefaults(Locale stockLocale) throws UnsupportedLookAndFeelException {
    for (Timer timer : SwingTimers.running()) timer.stop();
    // Swing keeps one hidden frame as the owner of dialogs that have none.
    for (Window window : Window.getWindows()) {
      if (!window.getClass().getName().endsWith("SharedOwnerFrame")) Internals.call(FORGET_WINDOW, window);
    }
    restoreStockParts();
    clearDeveloperDefaults();
    MetalLookAndFeel.setCurrentTheme(new OceanTheme());
    UIManager.setLookAndFeel(new MetalLookAndFeel());
    UIManager.getLookAndFeelDefaults().setDefaultLocale(stockLocale);
    JFrame.setDefaultLookAndFeelDecorated(false);
    JDialog.setDefaultLookAndFeelDecorated(false);
    JComponent.setDefaultLocale(Locale.getDefault());
    JOptionPane.setRootFrame(null);
    JPopupMenu.setDefaultLightWeightPopupEnabled(true);
    KeyboardFocusManager.getCurrentKeyboardFocusManager().clearGlobalFocusOwner();
    Introspector.flushCaches();
    empty(Toolkit.getDefaultToolkit().getSystemClipboard());
    empty(Toolkit.getDefaultToolkit().getSystemSelection());
  }

  /** Clearing the merged table would clear the system's defaults too. */
  private static void clearDeveloperDefaults() {
    UIDefaults merged = UIManager.getDefaults();
    UIDefaults[] tables = Internals.get(Internals.field(merged.getClass(), "tables"), merged);
    UIDefaults[] kept = tables.clone();
    Arrays.fill(tables, null);
    merged.clear();
    System.arraycopy(kept, 0, tables, 0, kept.length);
  }

  /** Takes out the parts of AWT that the program has replaced with its own. */
  private static void restoreStockParts() {
    if (Origin.isProgram(KeyboardFocusManager.getCurrentKeyboardFocusManager())) {
      KeyboardFocusManager.setCurrentKeyboardFocusManager(null);
    }
    if (Origin.isProgram(RepaintManager.currentManager((JComponent) null))) RepaintManager.setCurrentManager(null);
    Toolkit toolkit = Toolkit.getDefaultToolkit();
    while (Origin.isProgram(toolkit.getSystemEventQueue())) {
      Internals.call(Internals.method(EventQueue.class, "pop"), toolkit.getSystemEventQueue());
    }
  }

  static void useLoader(ClassLoader loader) throws IllegalAccessException {
    Thread.currentThread().setContextClassLoader(loader);
    // AWT makes a new event thread after a second without windows, and gives it this loader.
    Internals.field(EventQueue.class, "classLoader").set(Toolkit.getDefaultToolkit().getSystemEventQueue(), loader);
  }

  private static void removeGlobalListeners() {
    Toolkit toolkit = Toolkit.getDefaultToolkit();
    for (AWTEventListener proxy : toolkit.getAWTEventListeners()) {
      if (Origin.isProgram(((AWTEventListenerProxy) proxy).getListener())) toolkit.removeAWTEventListener(proxy);
    }
    KeyboardFocusManager focus = KeyboardFocusManager.getCurrentKeyboardFocusManager();
    for (PropertyChangeListener each : focus.getPropertyChangeListeners()) {
      if (isProgram(each)) focus.removePropertyChangeListener(each);
    }
    for (PropertyChangeListener each : UIManager.getPropertyChangeListeners()) {
      if (isProgram(each)) UIManager.removePropertyChangeListener(each);
    }
    for (String list : new String[] {"keyEventDispatchers", "keyEventPostProcessors"}) {
      List<?> hooks = Internals.get(Internals.field(KeyboardFocusManager.class, list), focus);
      if (hooks != null) hooks.removeIf(hook -> Origin.isProgram(hook));
    }
  }

  private static boolean isProgram(PropertyChangeListener listener) {
    boolean proxy = listener instanceof PropertyChangeListenerProxy;
    return Origin.isProgram(proxy ? ((PropertyChangeListenerProxy) listener).getListener() : listener);
  }

  private static void empty(Clipboard clipboard) {
    if (clipboard != null) clipboard.setContents(new Nothing(), null);
  }

  private static final class Nothing implements Transferable {
    @Override
    public DataFlavor[] getTransferDataFlavors() {
      return new DataFlavor[0];
    }

    @Override
    public boolean isDataFlavorSupported(DataFlavor flavor) {
      return false;
    }

    @Override
    public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
      throw new UnsupportedFlavorException(flavor);
    }
  }
}
