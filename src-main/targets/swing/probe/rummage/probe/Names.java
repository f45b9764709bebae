package rummage.probe;

import java.awt.Button;
import java.awt.Checkbox;
import java.awt.Choice;
import java.awt.Component;
import java.awt.Container;
import java.awt.Label;
import java.lang.reflect.Field;
import java.util.List;
import javax.accessibility.AccessibleContext;
import javax.swing.*;
import javax.swing.border.Border;
import javax.swing.border.CompoundBorder;
import javax.swing.border.TitledBorder;
import javax.swing.table.JTableHeader;

/** Finds what a person would call a component. */
final class Names {
  /** Asking a component for its context would make one, and add listeners to the program. */
  private static final Field CONTEXT = Internals.field(Component.class, "accessibleContext");
  private static final Field GIVEN_NAME = Internals.field(Component.class, "nameExplicitlySet");
  private static final int LONGEST = 200;
  private static final int TALLEST_CAPTIONED = 48;

  private Names() {}

  static String of(Node node) {
    if (node.role.equals("group")) return orEmpty(borderTitle(node.component));
    String text = node.role.equals("label") || node.role.equals("canvas") ? "" : textOf(node.component);
    return text.isEmpty() ? node.hint : text;
  }

  static String textOf(Component part) {
    if (part instanceof AbstractButton) return plain(((AbstractButton) part).getText());
    if (part instanceof JLabel) return plain(((JLabel) part).getText());
    if (part instanceof JInternalFrame) return plain(((JInternalFrame) part).getTitle());
    if (part instanceof Button) return plain(((Button) part).getLabel());
    if (part instanceof Checkbox) return plain(((Checkbox) part).getLabel());
    return part instanceof Label ? plain(((Label) part).getText()) : "";
  }

  static String ofTab(JTabbedPane tabs, int index) {
    return firstOf(plain(tabs.getTitleAt(index)), plain(tabs.getToolTipTextAt(index)), iconName(tabs.getIconAt(index)));
  }

  /** The name for a component with no text of its own. */
  static String hintFor(Component part, String field) {
    if (part instanceof JTableHeader) return "Column headers";
    if (part instanceof JPopupMenu) return "";
    String fieldName = field == null ? "" : field.substring(field.lastIndexOf('.') + 1);
    String given = Internals.<Boolean>get(GIVEN_NAME, part) && !orEmpty(part.getName()).contains(".") ? part.getName() : "";
    if (part instanceof JToolBar) return firstOf(given, accessibleName(part));
    if (part instanceof JLabel) {
      // Unless it was given one, a label's accessible name is its text.
      String accessible = accessibleName(part);
      return firstOf(given, accessible.equals(textOf(part)) ? "" : accessible, fieldName);
    }
    String toolTip = part instanceof JComponent ? plain((String) ((JComponent) part).getClientProperty("ToolTipText")) : "";
    if (part instanceof AbstractButton) {
      AbstractButton button = (AbstractButton) part;
      Object action = button.getAction() == null ? null : button.getAction().getValue(Action.NAME);
      String actionName = action instanceof String ? (String) action : "";
      return firstOf(
          accessibleName(part), toolTip, actionName, iconName(button.getIcon()), given, button.getActionCommand(), fieldName);
    }
    String type = Origin.isProgram(part) ? part.getClass().getSimpleName() : "";
    return firstOf(accessibleName(part), labelOf(part), given, fieldName, toolTip, type, captionOf(part));
  }

  /** A small panel that listens to the mouse is known by the words on it. */
  private static String captionOf(Component part) {
    if (!(part instanceof JPanel) || part.getHeight() > TALLEST_CAPTIONED) return "";
    List<Component> worded = Roles.find((Container) part, child -> !textOf(child).isEmpty());
    return worded.isEmpty() ? "" : textOf(worded.get(0)) + " bar";
  }

  static String accessibleName(Component part) {
    AccessibleContext context = Internals.get(CONTEXT, part);
    return context == null ? "" : plain(context.getAccessibleName());
  }

  private static String labelOf(Component part) {
    Object label = part instanceof JComponent ? ((JComponent) part).getClientProperty("labeledBy") : null;
    if (label instanceof JLabel) return textOf((JLabel) label);
    boolean field = part instanceof JTextField || part instanceof JComboBox || part instanceof Choice || part instanceof JSpinner || part instanceof JSlider;
    Container parent = part.getParent();
    if (!field || parent == null) return "";
    // Few programs tie a label to its field; most only put it to the left or above.
    Component nearest = null;
    int least = Integer.MAX_VALUE;
    for (Component other : parent.getComponents()) {
      int distance = other instanceof JLabel && other.isVisible() ? distance(other, part) : Integer.MAX_VALUE;
      if (distance < least && !textOf(other).isEmpty()) {
        least = distance;
        nearest = other;
      }
    }
    if (nearest != null) return textOf(nearest);
    int index = parent.getComponentZOrder(part);
    String before = index > 0 && parent.getComponent(index - 1) instanceof JLabel ? textOf(parent.getComponent(index - 1)) : "";
    return before.endsWith(":") ? before : "";
  }

  private static int distance(Component label, Component field) {
    int middle = label.getY() + label.getHeight() / 2;
    int gapAbove = field.getY() - label.getY() - label.getHeight();
    if (middle >= field.getY() && middle <= field.getY() + field.getHeight() && label.getX() < field.getX()) {
      return field.getX() - label.getX();
    }
    return gapAbove >= 0 && gapAbove < 12 && Math.abs(label.getX() - field.getX()) < 24 ? 10_000 : Integer.MAX_VALUE;
  }

  static String borderTitle(Component part) {
    return part instanceof JComponent ? titleIn(((JComponent) part).getBorder()) : null;
  }

  private static String titleIn(Border border) {
    if (border instanceof TitledBorder) return plain(((TitledBorder) border).getTitle());
    if (!(border instanceof CompoundBorder)) return null;
    String outer = titleIn(((CompoundBorder) border).getOutsideBorder());
    return outer != null ? outer : titleIn(((CompoundBorder) border).getInsideBorder());
  }

  /** An image's description is its file's address unless the program gave it another. */
  static String iconName(Icon icon) {
    String description = icon instanceof ImageIcon ? orEmpty(((ImageIcon) icon).getDescription()) : "";
    return description.replaceAll(".*/|\\.\\w{3,4}$", "");
  }

  static String plain(String text) {
    if (text == null) return "";
    if (text.regionMatches(true, 0, "<html", 0, 5)) text = text.replaceAll("<[^>]*>|&nbsp;", " ").replaceAll("\\s+", " ");
    return (text.length() > LONGEST ? text.substring(0, LONGEST) : text).trim();
  }

  static String orEmpty(String text) {
    return text == null ? "" : text;
  }

  static String firstOf(String... names) {
    for (String name : names) if (name != null && !name.isEmpty()) return name;
    return "";
  }
}
