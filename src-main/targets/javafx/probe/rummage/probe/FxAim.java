package rummage.probe;

import java.util.List;
import java.util.function.IntConsumer;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.*;
import javafx.scene.control.skin.ComboBoxListViewSkin;

/** Scrolls a JavaFX widget into view and finds where a click would reach it. */
final class FxAim {
  private static final int FINEST_GRID = 4;
  private static final double LEAST_VISIBLE = 16;

  private FxAim() {}

  /** `which` is `whole`, the index of a choice, or `row:column`. */
  static void at(Object thing, String which, Json reply) {
    Node node = nodeOf(thing, which);
    if (node == null || node.getScene() == null || !node.getScene().getWindow().isShowing()) {
      reply.put("obstacle", "it is not on screen");
      return;
    }
    for (Node above = node.getParent(); above != null; above = above.getParent()) {
      if (above instanceof ScrollPane && isWorthScrolling(node)) scrollTo((ScrollPane) above, node);
    }
    Bounds visible = visiblePart(node);
    Bounds free = visible.isEmpty() ? null : freePart(node, visible);
    if (free != null) reply.put("area", FxWindows.rect(node.localToScreen(node.sceneToLocal(free))));
    else if (visible.isEmpty()) reply.put("isOutOfView", true);
    else reply.put("obstacle", "something else in its window lies over it");
  }

  /** Null until the pane has its skin. */
  static Node headerOf(Tab tab) {
    for (Node header : tab.getTabPane().lookupAll(".tab")) if (header.getProperties().get(Tab.class) == tab) return header;
    return null;
  }

  private static Node nodeOf(Object thing, String which) {
    if (thing instanceof MenuItem) return FxWindows.rowOf((MenuItem) thing);
    if (thing instanceof Tab) return ((Tab) thing).getTabPane() == null ? null : headerOf((Tab) thing);
    if (!(thing instanceof Node) || which.equals("close")) return null;
    Node node = (Node) thing;
    if (node instanceof TitledPane) return node.lookup(".title");
    if (node instanceof SplitMenuButton) return node.lookup(".arrow-button");
    if (which.equals("whole")) return node;
    String[] place = which.split(":");
    int index = Integer.parseInt(place[0]);
    if (!(node instanceof TableView)) return row(node, index);
    TableView<?> table = (TableView<?>) node;
    int columns = Math.max(table.getVisibleLeafColumns().size(), 1);
    return place.length > 1 ? cell(table, index, Integer.parseInt(place[1])) : cell(table, index / columns, index % columns);
  }

  private static Node row(Node node, int index) {
    if (node instanceof ListView) return row((Control) node, ".list-cell", index, ((ListView<?>) node)::scrollTo);
    if (node instanceof TreeView) return row((Control) node, ".tree-cell", index, ((TreeView<?>) node)::scrollTo);
    if (node instanceof TreeTableView) return row((Control) node, ".tree-table-row-cell", index, ((TreeTableView<?>) node)::scrollTo);
    Skin<?> skin = node instanceof Control ? ((Control) node).getSkin() : null;
    if (skin instanceof ComboBoxListViewSkin) return row(((ComboBoxListViewSkin<?>) skin).getPopupContent(), index);
    for (ContextMenu menu : FxWindows.openMenus()) {
      if (menu.getOwnerNode() == node && index < menu.getItems().size()) return FxWindows.rowOf(menu.getItems().get(index));
    }
    return null;
  }

  /** Only the rows in view have nodes. */
  private static Node row(Control view, String selector, int index, IntConsumer scrollTo) {
    for (int attempt = 0; attempt < 2 && view.getScene() != null; attempt++) {
      for (Node each : view.lookupAll(selector)) {
        boolean isIt = each instanceof IndexedCell && ((IndexedCell<?>) each).getIndex() == index;
        if (isIt && each.isVisible() && each.getParent().isVisible() && (attempt > 0 || !isWorthScrolling(each))) return each;
      }
      scrollTo.accept(index);
      view.applyCss();
      view.layout();
    }
    return null;
  }

  private static Node cell(TableView<?> table, int rowIndex, int column) {
    table.scrollToColumnIndex(column);
    table.layout();
    Node row = row(table, ".table-row-cell", rowIndex, table::scrollTo);
    if (row == null) return null;
    for (Node cell : ((Parent) row).getChildrenUnmodifiable()) {
      if (cell instanceof TableCell && ((TableCell<?, ?>) cell).getTableColumn() == table.getVisibleLeafColumn(column)) return cell;
    }
    return row;
  }

  private static boolean isWorthScrolling(Node node) {
    Bounds visible = visiblePart(node);
    Bounds whole = node.getLayoutBounds();
    return visible.getWidth() < Math.min(whole.getWidth() - 1, LEAST_VISIBLE) || visible.getHeight() < Math.min(whole.getHeight() - 1, LEAST_VISIBLE);
  }

  private static void scrollTo(ScrollPane pane, Node node) {
    Bounds content = pane.getContent().getLayoutBounds();
    Bounds place = pane.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
    Bounds view = pane.getViewportBounds();
    pane.setHvalue(pane.getHmax() * fraction(place.getMinX(), content.getWidth() - view.getWidth()));
    pane.setVvalue(pane.getVmax() * fraction(place.getMinY(), content.getHeight() - view.getHeight()));
    pane.layout();
  }

  private static double fraction(double offset, double range) {
    return range <= 0 ? 0 : Math.max(0, Math.min(offset / range, 1));
  }

  /** In the scene's coordinates. */
  private static Bounds visiblePart(Node node) {
    Scene scene = node.getScene();
    Bounds visible = overlap(node.localToScene(node.getLayoutBounds()), new BoundingBox(0, 0, scene.getWidth(), scene.getHeight()));
    for (Node above = node; above != null; above = above.getParent()) {
      if (above.getClip() != null) visible = overlap(visible, above.localToScene(above.getClip().getBoundsInParent()));
    }
    return visible;
  }

  private static Bounds overlap(Bounds one, Bounds other) {
    double x = Math.max(one.getMinX(), other.getMinX());
    double y = Math.max(one.getMinY(), other.getMinY());
    return new BoundingBox(x, y, Math.min(one.getMaxX(), other.getMaxX()) - x, Math.min(one.getMaxY(), other.getMaxY()) - y);
  }

  /** The whole area if its middle is free, or else a cell of the coarsest grid that has a free one. */
  private static Bounds freePart(Node node, Bounds area) {
    for (int cells = 1; cells <= FINEST_GRID; cells *= 2) {
      double width = area.getWidth() / cells;
      double height = area.getHeight() / cells;
      for (int index = 0; index < cells * cells; index++) {
        Bounds cell = new BoundingBox(area.getMinX() + index % cells * width, area.getMinY() + index / cells * height, width, height);
        Node hit = pick(node.getScene().getRoot(), new Point2D(cell.getCenterX(), cell.getCenterY()));
        if (hit == null || isWithin(hit, node) || isWithin(node, hit)) return cell;
      }
    }
    return null;
  }

  private static boolean isWithin(Node inner, Node outer) {
    while (inner != null && inner != outer) inner = inner.getParent();
    return inner != null;
  }

  /** The node that would get a click. JavaFX does not offer its own choice. */
  private static Node pick(Node node, Point2D inScene) {
    Point2D point = node.isVisible() && !node.isMouseTransparent() && !node.isDisabled() ? node.sceneToLocal(inScene) : null;
    if (point == null || !node.getBoundsInLocal().contains(point)) return null;
    if (node instanceof Parent) {
      List<Node> children = ((Parent) node).getChildrenUnmodifiable();
      for (int index = children.size() - 1; index >= 0; index--) {
        Node hit = pick(children.get(index), inScene);
        if (hit != null) return hit;
      }
    }
    return node.contains(point) ? node : null;
  }
}
