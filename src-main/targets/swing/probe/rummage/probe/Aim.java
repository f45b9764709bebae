package rummage.probe;

import java.awt.Choice;
import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.Window;
import java.lang.reflect.Method;
import java.util.List;
import javax.accessibility.Accessible;
import javax.swing.*;
import javax.swing.plaf.UIResource;
import javax.swing.plaf.basic.BasicInternalFrameUI;
import javax.swing.plaf.basic.ComboPopup;
import javax.swing.table.JTableHeader;

/** Scrolls a widget into view and finds where a click would reach it. */
final class Aim {
  /** AWT's own choice of the component that gets a click, glass panes included. */
  private static final Method MOUSE_TARGET =
      Internals.method(Container.class, "getMouseEventTarget", int.class, int.class, boolean.class);
  private static final int FINEST_GRID = 8;

  private final Node node;
  private Component part;

  Aim(Node node) {
    this.node = node;
    this.part = node.component;
  }

  static Rectangle onScreen(Component part) {
    return onScreen(part, new Rectangle(part.getSize()));
  }

  /** Adds up known offsets; asking for the location on screen would be a round trip to the server. */
  static Rectangle onScreen(Component part, Rectangle area) {
    if (area == null) return null;
    Rectangle moved = new Rectangle(area);
    for (; part != null; part = part instanceof Window ? null : part.getParent()) moved.translate(part.getX(), part.getY());
    return moved;
  }

  /** `which` is `whole`, `close`, the index of a choice, or `row:column`. */
  void at(String which, Json reply) {
    if (node.item != null) {
      reply.put("area", AwtMenus.placeOf(node.item)).put("obstacle", "it is not on screen");
      return;
    }
    if ((part instanceof Choice || part instanceof java.awt.List) && !which.equals("whole")) {
      reply.put("area", AwtLists.placeOf(part, Integer.parseInt(which))).put("obstacle", "it is not on screen");
      return;
    }
    Rectangle wanted = placeOf(which);
    if (wanted == null || !part.isShowing()) {
      reply.put("obstacle", "it is not on screen");
      return;
    }
    Rectangle visible = visiblePart(wanted);
    if (part instanceof JComponent && isWorthScrolling(wanted, visible)) {
      ((JComponent) part).scrollRectToVisible(wanted);
      visible = visiblePart(wanted);
    }
    Rectangle free = visible.isEmpty() ? null : freePart(visible);
    if (free != null) reply.put("area", onScreen(part, free));
    else if (visible.isEmpty()) reply.put("isOutOfView", true);
    else reply.put("obstacle", describe(targetAt(visible.x + visible.width / 2, visible.y + visible.height / 2)));
  }

  /** Tells the row, and in a table the column, under a point of the screen. */
  void partAt(Point point, Json reply) {
    Rectangle whole = onScreen(part);
    point.translate(-whole.x, -whole.y);
    if (part instanceof JList) reply.put("row", ((JList<?>) part).locationToIndex(point));
    else if (part instanceof java.awt.List) reply.put("row", AwtLists.rowAt((java.awt.List) part, point.y));
    else if (part instanceof JTree) reply.put("row", ((JTree) part).getClosestRowForLocation(point.x, point.y));
    else if (part instanceof JTableHeader) reply.put("row", ((JTableHeader) part).columnAtPoint(point));
    else if (part instanceof JTable) {
      reply.put("row", ((JTable) part).rowAtPoint(point)).put("column", ((JTable) part).columnAtPoint(point));
    }
  }

  private Rectangle placeOf(String which) {
    if (which.equals("whole")) return whole();
    if (which.equals("close")) return closeButton();
    return which.contains(":") ? cell(which.split(":")) : choice(Integer.parseInt(which));
  }

  /** A document that is longer than its pane stays where the program has scrolled it. */
  private static boolean isWorthScrolling(Rectangle wanted, Rectangle visible) {
    return visible.width < Math.min(wanted.width, 40) || visible.height < Math.min(wanted.height, 16);
  }

  private Rectangle whole() {
    if (node.tab < 0) return new Rectangle(part.getSize());
    JTabbedPane tabs = (JTabbedPane) part;
    Rectangle tab = tabs.getBoundsAt(node.tab);
    for (Component child : tabs.getComponents()) {
      // Tabs that scroll lie on a strip of their own.
      if (tab == null || !(child instanceof JViewport && child instanceof UIResource)) continue;
      part = ((JViewport) child).getView();
      return SwingUtilities.convertRectangle(tabs, tab, part);
    }
    return tab;
  }

  private Rectangle cell(String[] place) {
    if (!(part instanceof JTable)) return choice(Integer.parseInt(place[0]));
    return ((JTable) part).getCellRect(Integer.parseInt(place[0]), Integer.parseInt(place[1]), false);
  }

  private Rectangle closeButton() {
    JInternalFrame frame = (JInternalFrame) part;
    JComponent titleBar = frame.getUI() instanceof BasicInternalFrameUI ? ((BasicInternalFrameUI) frame.getUI()).getNorthPane() : null;
    if (titleBar == null || !frame.isClosable()) return null;
    List<Component> buttons = Roles.find(titleBar, child -> child instanceof JButton);
    if (buttons.isEmpty()) return null;
    part = buttons.stream().max((one, other) -> one.getX() - other.getX()).get();
    return new Rectangle(part.getSize());
  }

  private Rectangle choice(int index) {
    if (part instanceof JComboBox) {
      JComboBox<?> combo = (JComboBox<?>) part;
      Accessible popup = combo.getUI().getAccessibleChild(combo, 0);
      if (!(popup instanceof ComboPopup)) return null;
      part = ((ComboPopup) popup).getList();
    }
    if (part instanceof JList) return ((JList<?>) part).getCellBounds(index, index);
    if (part instanceof JTree) return ((JTree) part).getRowBounds(index);
    if (part instanceof JTableHeader) return ((JTableHeader) part).getHeaderRect(index);
    int columns = part instanceof JTable ? ((JTable) part).getColumnCount() : 0;
    return columns == 0 ? null : ((JTable) part).getCellRect(index / columns, index % columns, false);
  }

  private Rectangle visiblePart(Rectangle wanted) {
    Rectangle screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
    Point origin = onScreen(part).getLocation();
    screen.translate(-origin.x, -origin.y);
    Rectangle visible = wanted.intersection(screen);
    return part instanceof JComponent ? visible.intersection(((JComponent) part).getVisibleRect()) : visible;
  }

  /** The whole area if its middle is free, or else a cell of the coarsest grid that has a free one. */
  private Rectangle freePart(Rectangle area) {
    for (int cells = 1; cells <= FINEST_GRID; cells *= 2) {
      int width = Math.max(area.width / cells, 1);
      int height = Math.max(area.height / cells, 1);
      for (int index = 0; index < cells * cells; index++) {
        Rectangle cell = new Rectangle(area.x + index % cells * width, area.y + index / cells * height, width, height);
        if (area.contains(cell) && reaches(targetAt(cell.x + width / 2, cell.y + height / 2))) return cell;
      }
    }
    return null;
  }

  private Component targetAt(int x, int y) {
    Window window = SwingUtilities.getWindowAncestor(part);
    if (!part.isLightweight()) return part;
    Point point = SwingUtilities.convertPoint(part, x, y, window);
    return Internals.call(MOUSE_TARGET, window, point.x, point.y, true);
  }

  private boolean reaches(Component target) {
    if (target == null || SwingUtilities.isDescendingFrom(part, target)) return true;
    boolean holdsOtherWidgets = Roles.showsChildren(node.role) || node.role.equals("text-area");
    return !holdsOtherWidgets && SwingUtilities.isDescendingFrom(target, part);
  }

  private static String describe(Component cover) {
    Component frame = SwingUtilities.getAncestorOfClass(JInternalFrame.class, cover);
    String name = Names.firstOf(Names.textOf(frame == null ? cover : frame), cover.getClass().getName());
    return "\"" + name + "\" lies over it";
  }
}
