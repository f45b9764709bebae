package rummage.probe;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.DialogPane;
import javafx.scene.control.MenuItem;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;

/** Facts about JavaFX's windows and pop-ups. */
final class FxWindows {
  private FxWindows() {}

  static boolean isModal(Window window) {
    return window instanceof Stage && ((Stage) window).getModality() != Modality.NONE;
  }

  static Window ownerOf(Window window) {
    return window instanceof Stage ? ((Stage) window).getOwner() : null;
  }

  /** JavaFX lists its windows in the order in which they were shown. */
  static boolean isBlocked(Window window) {
    List<Window> all = Window.getWindows();
    for (Window later : all.subList(all.indexOf(window) + 1, all.size())) {
      if (!isModal(later)) continue;
      if (((Stage) later).getModality() == Modality.APPLICATION_MODAL) return true;
      for (Window owner = ownerOf(later); owner != null; owner = ownerOf(owner)) if (owner == window) return true;
    }
    return false;
  }

  static String kindOf(Window window) {
    if (isModal(window) || ownerOf(window) != null) return "dialog";
    StageStyle style = window instanceof Stage ? ((Stage) window).getStyle() : StageStyle.UNDECORATED;
    return style == StageStyle.UNDECORATED || style == StageStyle.TRANSPARENT ? "bare" : "frame";
  }

  static String stockOf(Window window) {
    Node root = window.getScene().getRoot();
    if (!(root instanceof DialogPane) || !root.getStyleClass().contains("alert")) return null;
    return root.getStyleClass().contains("error") ? "error" : "message";
  }

  static List<ContextMenu> openMenus() {
    List<ContextMenu> menus = new ArrayList<>();
    for (Window window : Window.getWindows()) if (window instanceof ContextMenu) menus.add((ContextMenu) window);
    return menus;
  }

  /** Null while its menu is closed. */
  static Node rowOf(MenuItem item) {
    for (ContextMenu menu : openMenus()) {
      if (!menu.getItems().contains(item)) continue;
      for (Node row : menu.getScene().getRoot().lookupAll(".menu-item")) {
        if (row.getProperties().get(MenuItem.class) == item) return row;
      }
    }
    return null;
  }

  static Json boundsOf(Window window) {
    return rect(window.getX(), window.getY(), window.getWidth(), window.getHeight());
  }

  static Json boundsOf(Node node) {
    return node == null ? null : rect(node.localToScreen(node.getLayoutBounds()));
  }

  static Json rect(Bounds area) {
    return area == null ? null : rect(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
  }

  private static Json rect(double x, double y, double width, double height) {
    return new Json().put("x", Math.round(x)).put("y", Math.round(y)).put("width", Math.round(width)).put("height", Math.round(height));
  }
}
