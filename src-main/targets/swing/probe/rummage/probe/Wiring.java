package rummage.probe;

import java.awt.Component;
import java.awt.MenuItem;
import java.awt.event.*;
import java.util.ArrayList;
import java.util.EventListener;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import javax.swing.*;
import javax.swing.event.*;
import javax.swing.text.AbstractDocument;
import javax.swing.text.JTextComponent;

/** Describes what ties a widget to the program's code: its listeners, action command and field. */
final class Wiring {
  private static final Map<Class<? extends EventListener>, String> KINDS = new LinkedHashMap<>();

  static {
    KINDS.put(ActionListener.class, "action");
    KINDS.put(ItemListener.class, "item");
    KINDS.put(ChangeListener.class, "change");
    KINDS.put(MouseListener.class, "mouse");
    KINDS.put(MouseMotionListener.class, "mouse");
    KINDS.put(KeyListener.class, "key");
    KINDS.put(WindowListener.class, "window");
    KINDS.put(InternalFrameListener.class, "window");
    KINDS.put(MenuListener.class, "menu");
    KINDS.put(ListSelectionListener.class, "selection");
    KINDS.put(TreeSelectionListener.class, "selection");
    KINDS.put(CaretListener.class, "selection");
  }

  private final Map<Object, Long> identities = new IdentityHashMap<>();
  /** A model gathers widgets from many starts, whose numbers must not meet by chance. */
  private final long firstIdentity = (long) new Random().nextInt(1 << 30) << 20;
  private final Fields fields;

  Wiring(Fields fields) {
    this.fields = fields;
  }

  /** Changes when the program wires a button after showing it. */
  static int countOf(Component part) {
    return part instanceof AbstractButton ? ((AbstractButton) part).getActionListeners().length : 0;
  }

  static void eachListener(Component part, BiConsumer<String, Object> visit) {
    KINDS.forEach((type, kind) -> each(part.getListeners(type), kind, visit));
    if (part instanceof JMenu && ((JMenu) part).getMenuComponentCount() > 0) {
      each(((JMenu) part).getPopupMenu().getPopupMenuListeners(), "menu", visit);
    }
    if (part instanceof JTextComponent && ((JTextComponent) part).getDocument() instanceof AbstractDocument) {
      each(((AbstractDocument) ((JTextComponent) part).getDocument()).getDocumentListeners(), "document", visit);
    }
    if (part instanceof JTable && ((JTable) part).getSelectionModel() instanceof DefaultListSelectionModel) {
      each(((DefaultListSelectionModel) ((JTable) part).getSelectionModel()).getListSelectionListeners(), "selection", visit);
    }
  }

  private static void each(Object[] listeners, String kind, BiConsumer<String, Object> visit) {
    for (Object listener : listeners) visit.accept(kind, listener);
  }

  /** The facts about a widget that do not change. */
  Json of(Node node) {
    Component part = node.component;
    List<Json> listeners = new ArrayList<>();
    eachListener(
        part,
        (kind, listener) -> {
          if (Origin.isProgram(listener) || listener instanceof Action) listeners.add(describe(kind, listener));
        });
    String command = part instanceof AbstractButton ? ((AbstractButton) part).getActionCommand() : null;
    Json wiring = new Json().put("listeners", listeners).put("command", command).put("field", fields.holding(part));
    Json trait = new Json().put("handle", node.handle).put("type", part.getClass().getName()).put("wiring", wiring);
    if (node.role != null && node.tab < 0) MouseUse.describe(part, trait);
    if (part instanceof JInternalFrame) return trait.put("inert", !((JInternalFrame) part).isClosable());
    if (!"canvas".equals(node.role)) return trait;
    boolean swatches = SwingUtilities.getAncestorOfClass(JColorChooser.class, part) != null;
    return trait.put("inert", !swatches && !Roles.takesMouse(part)).put("editable", !swatches && Roles.takesKeys(part));
  }

  Json of(MenuItem item) {
    List<Json> listeners = new ArrayList<>();
    for (Object listener : item.getActionListeners()) listeners.add(describe("action", listener));
    Json wiring = new Json().put("listeners", listeners).put("command", item.getActionCommand());
    return new Json().put("type", item.getClass().getName()).put("wiring", wiring);
  }

  Json describe(String kind, Object listener) {
    long identity = identities.computeIfAbsent(listener, absent -> firstIdentity + identities.size());
    return new Json().put("kind", kind).put("type", typeOf(listener)).put("identity", identity).put("own", Origin.isProgram(listener));
  }

  /** A lambda's class is numbered afresh in every run. */
  static String typeOf(Object listener) {
    String name = listener.getClass().getName();
    int lambda = name.indexOf("$$Lambda");
    return lambda < 0 ? name : name.substring(0, lambda) + "$$Lambda";
  }
}
