package rummage.probe;

import java.awt.Component;
import java.awt.Insets;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenuItem;

/** Tells what is amiss with a widget, though it is no failure. */
final class Advice {
  private Advice() {}

  static void describe(Component component, Json state) {
    if (!(component instanceof JComponent) || component instanceof JMenuItem) return;
    JComponent part = (JComponent) component;
    String text = part instanceof JLabel ? ((JLabel) part).getText() : part instanceof AbstractButton ? ((AbstractButton) part).getText() : null;
    if (text != null && !text.trim().isEmpty()) {
      if (isCutOff(part, text.trim())) state.put("cutOff", true);
    } else if (Names.accessibleName(part).isEmpty() && part.getClientProperty("labeledBy") == null) {
      // Screen readers also speak a tool tip.
      state.put("unnamed", part.getClientProperty("ToolTipText") == null);
    }
  }

  /** HTML wraps instead. */
  private static boolean isCutOff(JComponent part, String text) {
    if (!part.isValid() || part.getFont() == null || part.getClientProperty("html") != null) return false;
    Insets insets = part.getInsets();
    return part.getFontMetrics(part.getFont()).stringWidth(text) > part.getWidth() - insets.left - insets.right;
  }
}
