package rummage.probe;

import java.awt.Button;
import java.awt.Checkbox;
import java.awt.Choice;
import java.awt.Component;
import java.awt.Container;
import java.awt.FileDialog;
import java.awt.Graphics;
import java.awt.Label;
import java.awt.TextArea;
import java.awt.TextField;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import javax.swing.*;
import javax.swing.plaf.UIResource;
import javax.swing.plaf.basic.BasicInternalFrameTitlePane;
import javax.swing.plaf.basic.BasicSplitPaneDivider;
import javax.swing.table.JTableHeader;
import javax.swing.text.JTextComponent;

/** Sorts components into the roles that the worker knows. */
final class Roles {
  private static final List<String> CONTAINERS = Arrays.asList("group", "toolbar", "inner-window", "popup", "canvas");

  private Roles() {}

  static String of(Component part) {
    if (part instanceof JMenu) return "menu";
    if (part instanceof JMenuItem) return "menu-item";
    if (part instanceof JRadioButton) return "radio";
    if (part instanceof JToggleButton || part instanceof Checkbox) return "check-box";
    if (part instanceof AbstractButton || part instanceof Button) return "button";
    if (part instanceof JTextField || part instanceof TextField) return isInFileDialog(part) ? "file-name" : "text-field";
    if (part instanceof JTextComponent || part instanceof TextArea) return "text-area";
    if (part instanceof JComboBox || (part instanceof Choice && WidgetTree.IS_X11)) return "combo-box";
    if (part instanceof JList || (part instanceof java.awt.List && WidgetTree.IS_X11) || part instanceof JTableHeader) return "list";
    if (part instanceof JTree) return "tree";
    if (part instanceof JTable) return "table";
    if (part instanceof JSlider) return "slider";
    if (part instanceof JSpinner) return "spinner";
    if (part instanceof BasicSplitPaneDivider) return "divider";
    if (part instanceof JToolBar) return "toolbar";
    if (part instanceof JInternalFrame) return "inner-window";
    if (part instanceof JPopupMenu) return "popup";
    if (part instanceof JTabbedPane || part instanceof Window) return null;
    if (isCanvas(part)) return "canvas";
    if (part instanceof JLabel || part instanceof Label || part instanceof JProgressBar) return "label";
    boolean matters = part instanceof JComponent && (Names.borderTitle(part) != null || KeyBindings.any((JComponent) part));
    return matters ? "group" : null;
  }

  static boolean showsChildren(String role) {
    return CONTAINERS.contains(role);
  }

  private static boolean isCanvas(Component part) {
    if (takesMouse(part) || part.getClass().getName().endsWith("chooser.MainSwatchPanel")) return true;
    boolean leaf = !(part instanceof Container) || ((Container) part).getComponentCount() == 0;
    return leaf && Origin.overrides(part.getClass(), Graphics.class, "paint", "paintComponent");
  }

  static boolean takesMouse(Component part) {
    return anyOfProgram(part.getMouseListeners())
        || (part instanceof JScrollBar && anyOfProgram(((JScrollBar) part).getAdjustmentListeners()))
        || anyOfProgram(part.getMouseMotionListeners())
        || anyOfProgram(part.getMouseWheelListeners())
        || Origin.overrides(part.getClass(), MouseEvent.class, "processMouseEvent")
        || (part instanceof JComponent && ((JComponent) part).getComponentPopupMenu() != null);
  }

  /** A custom editor often paints in one component and takes its keys in the one around it. */
  static boolean takesKeys(Component part) {
    for (int level = 0; level < 2 && part != null; level++, part = part.getParent()) {
      if (anyOfProgram(part.getKeyListeners())) return true;
      if (Origin.overrides(part.getClass(), KeyEvent.class, "processKeyEvent") && !(part instanceof Window)) return true;
    }
    return false;
  }

  static Boolean mayHaveContextMenu(Component part) {
    if (part instanceof JComponent && ((JComponent) part).getComponentPopupMenu() != null) return true;
    return !(part instanceof AbstractButton) && anyOfProgram(part.getMouseListeners()) ? true : null;
  }

  static boolean anyOfProgram(Object[] listeners) {
    for (Object listener : listeners) if (Origin.isProgram(listener)) return true;
    return false;
  }

  static boolean isContextMenu(MenuElement element) {
    return element instanceof JPopupMenu && !(((JPopupMenu) element).getInvoker() instanceof JComboBox);
  }

  static boolean holdsOnlyPopup(Window window) {
    return window.getClass().getName().equals("javax.swing.Popup$HeavyWeightWindow");
  }

  private static boolean isInFileDialog(Component part) {
    return SwingUtilities.getAncestorOfClass(JFileChooser.class, part) != null
        || SwingUtilities.getAncestorOfClass(FileDialog.class, part) != null;
  }

  /** The children worth walking. A stock dialog is cut down to the few that the program hears from. */
  static List<Component> partsOf(Container parent) {
    if (parent instanceof JFileChooser || parent instanceof FileDialog) return fileDialogParts(parent);
    if (parent instanceof JColorChooser) return find(parent, part -> part.getClass().getName().endsWith(".MainSwatchPanel"));
    if (parent instanceof Window && "print".equals(Windows.stockOf((Window) parent))) return last(2, buttonsIn(parent));
    boolean machinery =
        parent instanceof CellRendererPane
            || parent instanceof JScrollBar
            || parent instanceof BasicInternalFrameTitlePane
            || (parent instanceof UIResource && parent.getParent() instanceof JRootPane);
    if (machinery) return Collections.emptyList();
    List<Component> parts = Arrays.asList(parent.getComponents());
    // Menus are named first, so that a toolbar of the same name never takes their ids.
    if (parent.getParent() instanceof JRootPane) parts.sort((one, other) -> rank(one) - rank(other));
    return parts;
  }

  private static int rank(Component part) {
    return part instanceof JMenuBar ? 0 : 1;
  }

  private static List<Component> fileDialogParts(Container dialog) {
    List<Component> parts = last(1, find(dialog, part -> part instanceof JTextField || part instanceof TextField));
    parts.addAll(last(1, buttonsIn(dialog)));
    return parts;
  }

  private static List<Component> buttonsIn(Container dialog) {
    return find(dialog, part -> part instanceof Button || (part instanceof JButton && !Names.textOf(part).isEmpty()));
  }

  private static List<Component> last(int count, List<Component> parts) {
    return new ArrayList<>(parts.subList(Math.max(parts.size() - count, 0), parts.size()));
  }

  static List<Component> find(Container parent, Predicate<Component> wanted) {
    List<Component> found = new ArrayList<>();
    for (Component child : parent.getComponents()) {
      if (!child.isVisible()) continue;
      if (wanted.test(child)) found.add(child);
      else if (child instanceof Container) found.addAll(find((Container) child, wanted));
    }
    return found;
  }
}
