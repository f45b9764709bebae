package rummage.probe;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.Frame;
import java.awt.Menu;
import java.awt.MenuBar;
import java.awt.MenuItem;
import java.awt.Toolkit;
import java.awt.Window;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JPopupMenu;
import javax.swing.JTabbedPane;
import javax.swing.MenuElement;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;

/** Walks the showing windows on the event thread, and describes only what has changed since last time. */
final class WidgetTree {
  static final boolean IS_X11 = Toolkit.getDefaultToolkit().getClass().getName().equals("sun.awt.X11.XToolkit");
  private static final Method POINTER_HOLDER =
      IS_X11 ? Internals.method(Internals.type("sun.awt.X11.XAwtState"), "getGrabWindow") : null;

  private final Map<Component, Node> nodes = new IdentityHashMap<>();
  private final Map<MenuItem, Node> awtItems = new IdentityHashMap<>();
  private final List<Node> byHandle = new ArrayList<>();
  private final List<Window> stack = new ArrayList<>();
  private final Fields fields = new Fields();
  private final Wiring wiring = new Wiring(fields);
  private List<Json> traits;
  private List<Json> states;

  Node get(int handle) {
    return byHandle.get(handle);
  }

  boolean hasWindows() {
    return !stack.isEmpty();
  }

  void describeChanges(Json reply) {
    traits = new ArrayList<>();
    states = new ArrayList<>();
    // Tool tips come and go with time alone, over widgets and into pictures.
    ToolTipManager.sharedInstance().setEnabled(false);
    List<Integer> windows = new ArrayList<>();
    for (Window window : restack()) {
      fields.expect(window);
      if (!Roles.holdsOnlyPopup(window)) windows.add(visitWindow(window));
    }
    reply.put("windows", windows).put("traits", traits).put("states", states);
  }

  /** AWT does not tell the stacking order. The window manager raises the active window, with those it owns. */
  private List<Window> restack() {
    stack.removeIf(window -> !window.isShowing());
    for (Window window : Window.getWindows()) if (window.isShowing() && !stack.contains(window)) stack.add(window);
    for (Window window : new ArrayList<>(stack)) if (window.isActive()) raise(window);
    return stack;
  }

  private void raise(Window window) {
    stack.remove(window);
    stack.add(window);
    for (Window other : new ArrayList<>(stack)) if (other.getOwner() == window) raise(other);
  }

  private int visitWindow(Window window) {
    Node node = nodeFor(window);
    List<Integer> children = new ArrayList<>();
    if (IS_X11) visitAwtMenus(window, children);
    visitChildren(window, children, true);
    MenuElement[] open = MenuSelectionManager.defaultManager().getSelectedPath();
    if (open.length > 0 && Roles.isContextMenu(open[0]) && ownerOf((JPopupMenu) open[0]) == window) {
      children.add(visitWidget(nodeFor(open[0].getComponent()), true));
    }
    if (node.told == null) {
      Boolean isEmbedded = window.getClass().getName().equals("sun.swing.JLightweightFrame") ? true : null;
      traits.add(wiring.of(node).put("isEmbedded", isEmbedded).put("kind", Windows.kindOf(window)).put("stock", Windows.stockOf(window)));
    }
    Json state = new Json().put("handle", node.handle).put("title", Windows.titleOf(window));
    state.put("bounds", window.getBounds()).put("active", window.isActive());
    state.put("modal", window instanceof Dialog && ((Dialog) window).isModal());
    return tell(node, state.put("blocked", Windows.isBlocked(window)).put("children", children));
  }

  private void visitAwtMenus(Window window, List<Integer> into) {
    MenuBar bar = window instanceof Frame ? ((Frame) window).getMenuBar() : null;
    for (int index = 0; bar != null && index < bar.getMenuCount(); index++) into.add(visitAwtItem(bar.getMenu(index), window));
    Object holder = window == stack.get(stack.size() - 1) ? Internals.call(POINTER_HOLDER, null) : null;
    if (holder != null && holder.getClass().getName().endsWith(".XPopupMenuPeer")) {
      into.add(visitAwtItem(AwtMenus.popupOf(holder), window));
    }
  }

  private int visitAwtItem(MenuItem item, Window window) {
    Node node = awtItems.computeIfAbsent(item, absent -> newNode(window));
    node.item = item;
    if (node.told == null) traits.add(wiring.of(item).put("handle", node.handle).put("role", AwtMenus.roleOf(item)));
    List<Integer> children = new ArrayList<>();
    for (int index = 0; item instanceof Menu && index < ((Menu) item).getItemCount(); index++) {
      MenuItem child = ((Menu) item).getItem(index);
      if (!"-".equals(child.getLabel())) children.add(visitAwtItem(child, window));
    }
    Json state = new Json().put("handle", node.handle);
    AwtMenus.describe(item, state);
    return tell(node, state.put("children", children));
  }

  private Window ownerOf(JPopupMenu popup) {
    Component invoker = popup.getInvoker();
    Window owner = invoker instanceof Window || invoker == null ? (Window) invoker : SwingUtilities.getWindowAncestor(invoker);
    return owner == null ? stack.get(0) : owner;
  }

  private void visitChildren(Container parent, List<Integer> into, boolean showing) {
    for (Component child : Roles.partsOf(parent)) visit(child, into, showing);
  }

  private void visit(Component component, List<Integer> into, boolean showing) {
    // An open menu's items are listed under the menu, wherever Swing has put its popup.
    if (!component.isVisible() || component instanceof JPopupMenu) return;
    boolean collapsed = component.getWidth() <= 0 || component.getHeight() <= 0;
    if (collapsed && !(component instanceof MenuElement)) return;
    Node node = nodeFor(component);
    if (node.role != null) into.add(visitWidget(node, showing));
    else if (component instanceof JTabbedPane) visitTabs(node, into);
    else if (component instanceof Container) visitChildren((Container) component, into, showing);
  }

  private int visitWidget(Node node, boolean showing) {
    Component component = node.component;
    List<Integer> children = new ArrayList<>();
    if (component instanceof JMenu) {
      JMenu menu = (JMenu) component;
      boolean open = showing && Values.isOpen(menu);
      for (Component item : menu.getMenuComponents()) visit(item, children, open);
    } else if (component instanceof Container && Roles.showsChildren(node.role)) {
      visitChildren((Container) component, children, showing);
    }
    int listenerCount = Wiring.countOf(component);
    if (listenerCount != node.listenerCount) {
      node.listenerCount = listenerCount;
      node.hint = Names.hintFor(component, fields.holding(component));
      Json trait = wiring.of(node).put("role", node.role).put("contextMenu", Roles.mayHaveContextMenu(component));
      traits.add(component instanceof JComponent ? trait.put("keys", KeyBindings.of((JComponent) component, wiring)) : trait);
    }
    Json state = new Json().put("handle", node.handle);
    try {
      state.put("name", Names.of(node));
      Values.describe(node, state);
      Advice.describe(component, state);
    } catch (RuntimeException broken) {
      // The program's own models can throw when asked. Only what a person's input causes is its failure.
    }
    state.put("enabled", component.isEnabled()).put("focused", Values.hasFocus(node) ? true : null);
    state.put("bounds", showing && component.isShowing() ? Aim.onScreen(component) : null);
    return tell(node, state.put("children", children));
  }

  private void visitTabs(Node pane, List<Integer> into) {
    JTabbedPane tabs = (JTabbedPane) pane.component;
    for (int index = 0; index < tabs.getTabCount(); index++) {
      Component page = tabs.getComponentAt(index);
      Object key = page == null ? Arrays.asList(index, tabs.getTitleAt(index)) : nodeFor(page);
      Node node = pane.tabs().computeIfAbsent(key, absent -> newNode(tabs));
      node.tab = index;
      if (node.told == null) traits.add(wiring.of(node).put("role", node.role = "tab"));
      boolean selected = index == tabs.getSelectedIndex();
      List<Integer> children = new ArrayList<>();
      if (tabs.getTabComponentAt(index) != null) visit(tabs.getTabComponentAt(index), children, true);
      if (selected && page != null) visit(page, children, true);
      Json state = new Json().put("handle", node.handle).put("name", Names.ofTab(tabs, index));
      state.put("enabled", tabs.isEnabled() && tabs.isEnabledAt(index)).put("checked", selected);
      state.put("bounds", Aim.onScreen(tabs, tabs.getBoundsAt(index)));
      into.add(tell(node, state.put("children", children)));
    }
  }

  private int tell(Node node, Json state) {
    if (!state.sameAs(node.told)) states.add(state);
    node.told = state;
    return node.handle;
  }

  private Node nodeFor(Component component) {
    Node node = nodes.get(component);
    if (node == null) {
      node = newNode(component);
      node.role = Roles.of(component);
      nodes.put(component, node);
    }
    return node;
  }

  private Node newNode(Component component) {
    Node node = new Node(byHandle.size(), component);
    byHandle.add(node);
    return node;
  }
}
