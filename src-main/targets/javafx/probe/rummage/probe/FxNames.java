package rummage.probe;

import javafx.geometry.Bounds;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.*;
import javafx.scene.text.Text;

/** What a person would call a JavaFX control. */
final class FxNames {
  private static final int LABEL_REACH = 300;

  private FxNames() {}

  static String firstOf(String... texts) {
    for (String text : texts) if (text != null && !text.trim().isEmpty()) return text.trim();
    return "";
  }

  static String of(MenuItem item) {
    String inner = item instanceof CustomMenuItem ? wordsIn(((CustomMenuItem) item).getContent()) : null;
    return firstOf(withoutMnemonic(item.getText(), item.isMnemonicParsing()), inner, item.getId());
  }

  static String of(Node node, String role) {
    if (role.equals("label")) return wordsIn(node);
    if (role.equals("toolbar")) return "";
    if (node instanceof SplitMenuButton) return wordsIn(node) + " menu";
    String own = node instanceof Labeled || role.equals("button") ? wordsIn(node) : "";
    if (!own.isEmpty()) return own;
    Tooltip tooltip = node instanceof Control ? ((Control) node).getTooltip() : null;
    Node label = (Node) node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY);
    String beside = label != null ? wordsIn(label) : node instanceof Labeled ? wordsBeneath(node) : labelBeside(node);
    String prompt = node instanceof TextInputControl ? ((TextInputControl) node).getPromptText() : null;
    return firstOf(node.getAccessibleText(), beside, prompt, tooltip == null ? null : tooltip.getText(), node.getId());
  }

  /** The first words at or below a node. A letter of an icon font is none. */
  static String wordsIn(Node node) {
    if (node instanceof Text) return firstOf(((Text) node).getText()).replaceAll("\\p{Co}", "");
    if (node instanceof Labeled) {
      Labeled labeled = (Labeled) node;
      String text = firstOf(withoutMnemonic(labeled.getText(), labeled.isMnemonicParsing())).replaceAll("\\p{Co}", "");
      return text.isEmpty() ? wordsIn(labeled.getGraphic()) : text;
    }
    if (!(node instanceof Parent)) return "";
    for (Node child : ((Parent) node).getChildrenUnmodifiable()) {
      String words = wordsIn(child);
      if (!words.isEmpty()) return words;
    }
    return "";
  }

  private static String withoutMnemonic(String text, boolean hasMnemonic) {
    return text != null && hasMnemonic ? text.replaceFirst("_(?=[^_])", "") : text;
  }

  /** A clear button may lie over a whole tile. */
  private static String wordsBeneath(Node node) {
    Parent tile = node.getParent();
    boolean fills = tile != null && node.getLayoutBounds().getWidth() > 0.8 * tile.getLayoutBounds().getWidth();
    return fills && node.getLayoutBounds().getHeight() > 0.6 * tile.getLayoutBounds().getHeight() ? wordsIn(tile) : null;
  }

  /** The nearest label to its left, among its siblings or those of its parent. */
  private static String labelBeside(Node node) {
    Bounds place = node.localToScene(node.getLayoutBounds());
    String name = null;
    double nearest = LABEL_REACH;
    Parent parent = node.getParent();
    for (int level = 0; level < 2 && parent != null && name == null; level++, parent = parent.getParent()) {
      for (Node sibling : parent.getChildrenUnmodifiable()) {
        if (!(sibling instanceof Label || sibling instanceof Text)) continue;
        Bounds label = sibling.localToScene(sibling.getLayoutBounds());
        double gap = place.getMinX() - label.getMaxX();
        if (gap < -1 || gap >= nearest || !place.contains(place.getMinX(), label.getCenterY())) continue;
        nearest = gap;
        name = wordsIn(sibling);
      }
    }
    return name;
  }
}
