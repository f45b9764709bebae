package rummage.probe;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import javax.swing.*;
import javax.swing.plaf.UIResource;

/** Lists the keys that the program has bound itself, leaving out the look and feel's. */
final class KeyBindings {
  private static final Method INPUT_MAP = Internals.method(JComponent.class, "getInputMap", int.class, boolean.class);
  private static final Map<Integer, String> KEY_NAMES = new HashMap<>();

  static {
    String[] named = {"enter", "escape", "tab", "space", "delete", "insert", "home", "end", "left", "right", "up", "down"};
    for (String name : named) KEY_NAMES.put(KeyStroke.getKeyStroke(name.toUpperCase(Locale.ROOT)).getKeyCode(), name);
    KEY_NAMES.put(KeyEvent.VK_BACK_SPACE, "backspace");
    KEY_NAMES.put(KeyEvent.VK_PAGE_UP, "pageup");
    KEY_NAMES.put(KeyEvent.VK_PAGE_DOWN, "pagedown");
    for (int number = 0; number < 12; number++) KEY_NAMES.put(KeyEvent.VK_F1 + number, "f" + (number + 1));
    for (char key : "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789,-./;=[\\]".toCharArray()) {
      KEY_NAMES.put((int) key, String.valueOf(Character.toLowerCase(key)));
    }
  }

  private KeyBindings() {}

  static boolean any(JComponent part) {
    for (int condition = 0; condition < 3; condition++) if (!bound(part, condition).isEmpty()) return true;
    return false;
  }

  static List<Json> of(JComponent part, Wiring wiring) {
    List<Json> keys = new ArrayList<>();
    if (part instanceof JTextField && ((JTextField) part).getActionListeners().length > 0) {
      keys.add(new Json().put("stroke", "enter").put("scope", "focus"));
    }
    for (int condition = 0; condition < 3; condition++) {
      // The focus is nearly always somewhere inside a panel that binds keys for its descendants.
      boolean anywhere =
          condition == JComponent.WHEN_IN_FOCUSED_WINDOW
              || (condition != JComponent.WHEN_FOCUSED && (part instanceof JPanel || part instanceof JRootPane));
      BiConsumer<String, Action> add =
          (stroke, action) -> {
            Json wired = new Json().put("listeners", Collections.singleton(wiring.describe("action", action)));
            keys.add(new Json().put("stroke", stroke).put("scope", anywhere ? "window" : "focus").put("wiring", wired));
          };
      bound(part, condition).forEach(add);
    }
    return keys.isEmpty() ? null : keys;
  }

  private static Map<String, Action> bound(JComponent part, int condition) {
    Map<String, Action> actions = new TreeMap<>();
    InputMap map = Internals.call(INPUT_MAP, part, condition, false);
    for (; map != null && !(map instanceof UIResource); map = map.getParent()) {
      if (map.keys() == null) continue;
      for (KeyStroke key : map.keys()) {
        String stroke = key == null ? null : nameOf(key);
        Action action = stroke == null || map.get(key) == null ? null : part.getActionMap().get(map.get(key));
        if (action != null && (Origin.isProgram(action) || action.getClass().getName().endsWith("ActionStandin"))) {
          actions.putIfAbsent(stroke, action);
        }
      }
    }
    return actions;
  }

  private static String nameOf(KeyStroke key) {
    boolean typed = key.getKeyEventType() == KeyEvent.KEY_TYPED;
    String name = KEY_NAMES.get(typed ? Character.toUpperCase(key.getKeyChar()) : key.getKeyCode());
    int held = key.getModifiers();
    if (name == null || (held & InputEvent.META_DOWN_MASK) != 0) return null;
    return ((held & InputEvent.CTRL_DOWN_MASK) == 0 ? "" : "control+")
        + ((held & InputEvent.ALT_DOWN_MASK) == 0 ? "" : "alt+")
        + ((held & InputEvent.SHIFT_DOWN_MASK) == 0 ? "" : "shift+")
        + name;
  }
}
