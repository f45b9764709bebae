package rummage.probe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.SubScene;
import javafx.scene.control.*;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Walks the showing windows on JavaFX's thread, and describes only what has changed since last time. */
final class FxTree {
  private final Map<Object, Integer> handles = new IdentityHashMap<>();
  private final List<Object> things = new ArrayList<>();
  private final List<Json> told = new ArrayList<>();
  private final List<Window> stack = new ArrayList<>();
  private final Object fileDialog = new Object();
  private final Object fileName = new Object();
  private List<Json> states;

  /** A node, a tab or a menu item. */
  Object get(int handle) {
    return things.get(handle);
  }

  void describeChanges(boolean inFileDialog, Json reply) {
    states = new ArrayList<>();
    List<Integer> windows = new ArrayList<>();
    for (Window window : new ArrayList<>(Window.getWindows())) {
      if (window.getScene() == null) continue;
      // JavaFX itself does this only at its next pulse.
      window.getScene().getRoot().applyCss();
      window.getScene().getRoot().layout();
    }
    for (Window window : restack()) windows.add(visitWindow(window, inFileDialog));
    if (inFileDialog && !stack.isEmpty()) windows.add(visitFileDialog());
    reply.put("windows", windows).put("states", states);
  }

  private List<Window> restack() {
    stack.removeIf(window -> !window.isShowing() || window.getScene() == null);
    for (Window window : Window.getWindows()) {
      if (!(window instanceof PopupWindow) && window.getScene() != null && !stack.contains(window)) stack.add(window);
    }
    for (Window window : new ArrayList<>(stack)) if (window.isFocused()) raise(window);
    return stack;
  }

  private void raise(Window window) {
    stack.remove(window);
    stack.add(window);
    for (Window other : new ArrayList<>(stack)) if (FxWindows.ownerOf(other) == window) raise(other);
  }

  private int visitWindow(Window window, boolean inFileDialog) {
    List<Integer> children = new ArrayList<>();
    visit(window.getScene().getRoot(), children);
    for (Window other : Window.getWindows()) {
      if (other instanceof PopupWindow && ((PopupWindow) other).getOwnerWindow() == window) visitPopup((PopupWindow) other, children);
    }
    Json state = new Json().put("kind", FxWindows.kindOf(window)).put("stock", FxWindows.stockOf(window));
    state.put("title", window instanceof Stage ? FxNames.firstOf(((Stage) window).getTitle()) : "");
    state.put("bounds", FxWindows.boundsOf(window)).put("active", window.isFocused() && !inFileDialog);
    state.put("modal", FxWindows.isModal(window)).put("blocked", inFileDialog || FxWindows.isBlocked(window));
    return tell(window, state.put("isEmbedded", window instanceof Stage ? null : true), children);
  }

  /** GTK draws it, and takes a path that is typed while it has the keyboard. */
  private int visitFileDialog() {
    Json bounds = FxWindows.boundsOf(stack.get(stack.size() - 1));
    Json field = new Json().put("role", "file-name").put("enabled", true).put("editable", true).put("focused", true);
    // Unlike Ctrl+L, a slash never hides the field again.
    field.put("shownBy", "/");
    Json state = new Json().put("kind", "dialog").put("stock", "file").put("title", "Choose a file").put("bounds", bounds);
    state.put("active", true).put("modal", true).put("blocked", false);
    return tell(fileDialog, state, Collections.singletonList(tell(fileName, field, Collections.emptyList())));
  }

  /** The pop-up of a menu or a combo box is told with the control that it hangs from. */
  private void visitPopup(PopupWindow popup, List<Integer> into) {
    Node owner = popup.getOwnerNode();
    if (popup instanceof Tooltip || !popup.isAutoHide() || owner instanceof MenuButton || owner instanceof ChoiceBox) return;
    if (popup.getScene().getRoot().lookup(".combo-box-popup") != null) return;
    List<Integer> children = new ArrayList<>();
    if (popup instanceof ContextMenu) visitItems(((ContextMenu) popup).getItems(), children);
    else visit(popup.getScene().getRoot(), children);
    into.add(tell(popup, new Json().put("role", "popup").put("enabled", true), children));
  }

  private void visit(Node node, List<Integer> into) {
    if (node == null || !node.isVisible() || node.getOpacity() == 0 || node instanceof ScrollBar) return;
    if (node.getLayoutBounds().getWidth() <= 0 || node.getLayoutBounds().getHeight() <= 0) return;
    String role = FxValues.roleOf(node);
    if (node instanceof SplitMenuButton && node.lookup(".label") != null) into.add(visitWidget(node.lookup(".label"), "button"));
    if (role != null) into.add(visitWidget(node, role));
    else if (node instanceof TabPane) for (Tab tab : ((TabPane) node).getTabs()) into.add(visitTab(tab));
    else visitChildren(node, into);
    if (node instanceof TitledPane && ((TitledPane) node).isExpanded()) visit(((TitledPane) node).getContent(), into);
  }

  private void visitChildren(Node node, List<Integer> into) {
    if (node instanceof SubScene) visit(((SubScene) node).getRoot(), into);
    if (!(node instanceof Parent) || node instanceof TitledPane) return;
    for (Node child : ((Parent) node).getChildrenUnmodifiable()) visit(child, into);
  }

  private int visitWidget(Node node, String role) {
    List<Integer> children = new ArrayList<>();
    if (node instanceof MenuButton) visitItems(((MenuButton) node).getItems(), children);
    else if (role.equals("toolbar") || role.equals("canvas")) visitChildren(node, children);
    Json state = new Json().put("role", role).put("enabled", !node.isDisabled()).put("bounds", FxWindows.boundsOf(node));
    try {
      FxValues.describe(node, role, state.put("name", FxNames.of(node, role)));
    } catch (RuntimeException broken) {
      // The program's own models can throw when asked. Only what a person's input causes is its failure.
    }
    return tell(node, state, children);
  }

  private int visitTab(Tab tab) {
    List<Integer> children = new ArrayList<>();
    if (tab.isSelected()) visit(tab.getContent(), children);
    Json state = new Json().put("role", "tab").put("name", FxNames.firstOf(tab.getText(), tab.getId()));
    state.put("enabled", !tab.isDisabled()).put("checked", tab.isSelected());
    return tell(tab, state.put("bounds", FxWindows.boundsOf(FxAim.headerOf(tab))), children);
  }

  private void visitItems(List<MenuItem> items, List<Integer> into) {
    for (MenuItem item : items) {
      if (!item.isVisible() || item instanceof SeparatorMenuItem) continue;
      List<Integer> children = new ArrayList<>();
      // JavaFX itself throws when the arrow key is pressed on a submenu with no items.
      boolean opens = item instanceof Menu && !((Menu) item).getItems().isEmpty();
      Json state = new Json().put("role", opens ? "menu" : "menu-item").put("name", FxNames.of(item));
      if (opens) {
        visitItems(((Menu) item).getItems(), children);
        state.put("checked", ((Menu) item).isShowing());
      } else if (item instanceof CheckMenuItem) state.put("checked", ((CheckMenuItem) item).isSelected());
      else if (item instanceof RadioMenuItem) state.put("checked", ((RadioMenuItem) item).isSelected());
      into.add(tell(item, state.put("enabled", !item.isDisable()).put("bounds", FxWindows.boundsOf(FxWindows.rowOf(item))), children));
    }
  }

  private int tell(Object thing, Json state, List<Integer> children) {
    int handle = handles.computeIfAbsent(thing, absent -> things.size());
    if (handle == things.size()) {
      things.add(thing);
      told.add(null);
    }
    state.put("handle", handle).put("type", thing.getClass().getName()).put("children", children);
    if (!state.sameAs(told.set(handle, state))) states.add(state);
    return handle;
  }
}
