package rummage.probe;

import java.awt.Choice;
import java.awt.Component;
import java.awt.List;
import java.awt.Rectangle;
import java.lang.reflect.Field;
import java.lang.reflect.Method;

/** Finds the rows of AWT's own `Choice` and `List`. Only their X11 peers know where those are. */
final class AwtLists {
  private static final Class<?> CHOICE = Internals.type("sun.awt.X11.XChoicePeer");
  private static final Class<?> ROWS = Internals.type("sun.awt.X11.ListHelper");
  private static final Class<?> WINDOW = Internals.type("sun.awt.X11.XBaseWindow");
  private static final Field PEER = Internals.field(Component.class, "peer");
  private static final Field IS_OPEN = Internals.field(CHOICE, "unfurled");
  private static final Field DROP_DOWN = Internals.field(CHOICE, "unfurledChoice");
  private static final Field DROP_DOWN_ROWS = Internals.field(CHOICE, "helper");
  private static final Method SHOW_ROW = Internals.method(ROWS, "makeVisible", int.class);
  private static final Method DROP_DOWN_ROW_AT = Internals.method(ROWS, "y2index", int.class);
  private static final Method LIST_ROW_AT = Internals.method(Internals.type("sun.awt.X11.XListPeer"), "y2index", int.class);
  private static final Method BOUNDS = Internals.method(WINDOW, "getBounds");
  private static final Method TO_SCREEN = Internals.method(WINDOW, "toGlobal", Rectangle.class);

  private AwtLists() {}

  static boolean isOpen(Choice choice) {
    Object peer = Internals.get(PEER, choice);
    return peer != null && Internals.<Boolean>get(IS_OPEN, peer);
  }

  /** Scrolls to a row, and gives its place on the screen. Null if it does not show. */
  static Rectangle placeOf(Component part, int index) {
    Object peer = Internals.get(PEER, part);
    if (peer == null) return null;
    if (part instanceof List) {
      ((List) part).makeVisible(index);
      return findRow(peer, LIST_ROW_AT, peer, index);
    }
    if (!isOpen((Choice) part)) return null;
    Object rows = Internals.get(DROP_DOWN_ROWS, peer);
    Internals.call(SHOW_ROW, rows, index);
    return findRow(Internals.get(DROP_DOWN, peer), DROP_DOWN_ROW_AT, rows, index);
  }

  static int rowAt(List list, int y) {
    return Internals.call(LIST_ROW_AT, Internals.get(PEER, list), y);
  }

  /** Only the left half counts, since a scroll bar may lie at the right. */
  private static Rectangle findRow(Object window, Method rowAt, Object rows, int index) {
    Rectangle bounds = Internals.call(BOUNDS, window);
    Rectangle row = null;
    for (int y = 0; y < bounds.height; y++) {
      if (Internals.<Integer>call(rowAt, rows, y) != index) continue;
      if (row == null) row = new Rectangle(0, y, bounds.width / 2, 0);
      row.height++;
    }
    return row == null ? null : Internals.call(TO_SCREEN, window, row);
  }
}
