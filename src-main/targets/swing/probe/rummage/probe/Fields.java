package rummage.probe;

import java.awt.Component;
import java.awt.Container;
import java.awt.Window;
import java.lang.reflect.Field;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import javax.swing.JMenu;

/** Finds the field that holds a widget, in the program's components and listeners and what they are nested in. */
final class Fields {
  private final Map<Object, String> holders = new IdentityHashMap<>();
  private final Set<Object> scanned = Collections.newSetFromMap(new IdentityHashMap<>());
  private Window unscanned;

  /** The window is scanned only if it turns out to have new widgets. */
  void expect(Window window) {
    unscanned = window;
  }

  String holding(Component widget) {
    if (unscanned != null) scanTree(unscanned);
    unscanned = null;
    return holders.get(widget);
  }

  private void scanTree(Component part) {
    if (scanned.add(part)) {
      scanFields(part);
      Wiring.eachListener(part, (kind, listener) -> scan(listener));
    }
    if (part instanceof JMenu) for (Component item : ((JMenu) part).getMenuComponents()) scanTree(item);
    else if (part instanceof Container) for (Component child : ((Container) part).getComponents()) scanTree(child);
  }

  private void scan(Object owner) {
    if (Origin.isProgram(owner) && !(owner instanceof Component) && scanned.add(owner)) scanFields(owner);
  }

  private void scanFields(Object owner) {
    for (Class<?> type = owner.getClass(); Origin.isProgram(type); type = type.getSuperclass()) {
      try {
        for (Field field : type.getDeclaredFields()) {
          if (field.getType().isPrimitive()) continue;
          field.setAccessible(true);
          Object value = field.get(owner);
          // The compiler's fields hold the outer object and captured values, under names that say nothing.
          if (field.isSynthetic() || type.isSynthetic()) scan(value);
          else if (value instanceof Component) holders.putIfAbsent(value, type.getName() + "." + field.getName());
        }
      } catch (IllegalAccessException | RuntimeException | LinkageError closed) {
        // A class in a closed module, or one whose fields name missing classes, gives no names.
      }
    }
  }
}
