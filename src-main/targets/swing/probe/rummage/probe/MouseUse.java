package rummage.probe;

import java.awt.Component;
import java.awt.dnd.DragGestureRecognizer;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.JList;
import javax.swing.JTable;
import javax.swing.JTree;
import javax.swing.table.JTableHeader;

/** Tells which of the rarer uses of the mouse a component may react to. */
final class MouseUse {
  private MouseUse() {}

  static void describe(Component part, Json trait) {
    if (isDraggable(part)) trait.put("draggable", true);
    if (part.getDropTarget() != null) trait.put("takesDrops", true);
    if (takesWheel(part)) trait.put("takesWheel", true);
    if (takesHover(part)) trait.put("takesHover", true);
  }

  /** A custom view often leaves the wheel to the component around it. */
  private static boolean takesWheel(Component part) {
    for (int level = 0; level < 2 && part != null; level++, part = part.getParent()) {
      if (Roles.anyOfProgram(part.getMouseWheelListeners())) return true;
      if (Origin.overrides(part.getClass(), MouseWheelEvent.class, "processMouseWheelEvent")) return true;
    }
    return false;
  }

  private static boolean takesHover(Component part) {
    for (Object listener : part.getMouseListeners()) {
      if (Origin.overrides(listener.getClass(), MouseEvent.class, "mouseEntered")) return true;
    }
    return false;
  }

  private static boolean isDraggable(Component part) {
    if (part instanceof JTableHeader) return ((JTableHeader) part).getReorderingAllowed();
    for (Object listener : part.getMouseListeners()) if (listener instanceof DragGestureRecognizer) return true;
    boolean byHand = Roles.anyOfProgram(part.getMouseMotionListeners());
    if (part instanceof JList) return byHand || ((JList<?>) part).getDragEnabled();
    if (part instanceof JTree) return byHand || ((JTree) part).getDragEnabled();
    return part instanceof JTable && (byHand || ((JTable) part).getDragEnabled());
  }
}
