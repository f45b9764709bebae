package rummage.probe;

import java.awt.CheckboxMenuItem;
import java.awt.Menu;
import java.awt.MenuComponent;
import java.awt.MenuItem;
import java.awt.PopupMenu;
import java.awt.Rectangle;
import java.lang.reflect.Field;
import java.lang.reflect.Method;

/** Reads AWT's own menus, which are no components. Only their X11 peers know whether and where they show. */
final class AwtMenus {
  private static final Class<?> ITEM = Internals.type("sun.awt.X11.XMenuItemPeer");
  private static final Class<?> MENU_WINDOW = Internals.type("sun.awt.X11.XBaseMenuWindow");
  private static final Class<?> WINDOW = Internals.type("sun.awt.X11.XBaseWindow");
  private static final Field PEER = Internals.field(MenuComponent.class, "peer");
  private static final Field POPUP_TARGET = Internals.field(Internals.type("sun.awt.X11.XPopupMenuPeer"), "popupMenuTarget");
  private static final Method CONTAINER = Internals.method(ITEM, "getContainer");
  private static final Method BOUNDS = Internals.method(ITEM, "getBounds");
  private static final Method OPEN_SUBMENU = Internals.method(MENU_WINDOW, "getShowingSubmenu");
  private static final Method HIGHLIGHTED = Internals.method(MENU_WINDOW, "getSelectedItem");
  private static final Method IS_VISIBLE = Internals.method(WINDOW, "isVisible");
  private static final Method TO_SCREEN = Internals.method(WINDOW, "toGlobal", Rectangle.class);

  private AwtMenus() {}

  static PopupMenu popupOf(Object peer) {
    return Internals.get(POPUP_TARGET, peer);
  }

  static String roleOf(MenuItem item) {
    if (item instanceof Menu) return item instanceof PopupMenu && !(item.getParent() instanceof MenuComponent) ? "popup" : "menu";
    return "menu-item";
  }

  /** Null while it does not show. */
  static Rectangle placeOf(MenuItem item) {
    Object container = containerOf(item);
    if (container == null || !Internals.<Boolean>call(IS_VISIBLE, container)) return null;
    Rectangle bounds = Internals.call(BOUNDS, Internals.get(PEER, item));
    return bounds == null ? null : Internals.call(TO_SCREEN, container, bounds);
  }

  static void describe(MenuItem item, Json state) {
    state.put("name", roleOf(item).equals("popup") ? "" : Names.orEmpty(item.getLabel()));
    state.put("enabled", item.isEnabled()).put("bounds", placeOf(item));
    if (isIts(HIGHLIGHTED, item)) state.put("focused", true);
    if (item instanceof Menu) state.put("checked", isIts(OPEN_SUBMENU, item));
    if (item instanceof CheckboxMenuItem) state.put("checked", ((CheckboxMenuItem) item).getState());
  }

  private static boolean isIts(Method getter, MenuItem item) {
    Object container = containerOf(item);
    return container != null && Internals.call(getter, container) == Internals.get(PEER, item);
  }

  private static Object containerOf(MenuItem item) {
    Object peer = Internals.get(PEER, item);
    return ITEM.isInstance(peer) ? Internals.call(CONTAINER, peer) : null;
  }
}
