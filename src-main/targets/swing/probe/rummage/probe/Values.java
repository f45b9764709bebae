package rummage.probe;

import java.awt.Checkbox;
import java.awt.Choice;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.TextComponent;
import java.awt.TextField;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import javax.swing.*;
import javax.swing.table.JTableHeader;
import javax.swing.table.TableColumnModel;
import javax.swing.text.*;

/** Reads what a widget holds. */
final class Values {
  private static final int MOST_CHOICES = 60;
  private static final int MOST_COLUMNS = 8;
  private static final int LONGEST_TEXT = 2000;
  private static final int MOST_STYLE_RUNS = 200;

  private Values() {}

  /** The highlighted item of a menu gets the keys, though it is not given the focus. */
  static boolean hasFocus(Node node) {
    if (node.component instanceof JMenuItem) return ((JMenuItem) node.component).isArmed();
    Component owner = KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner();
    if (owner == null || owner == node.component) return owner != null;
    if (node.role.equals("canvas")) return owner == node.component.getParent();
    return !Roles.showsChildren(node.role) && SwingUtilities.isDescendingFrom(owner, node.component);
  }

  static void describe(Node node, Json state) {
    Component part = node.component;
    if (node.role.equals("file-name")) state.put("fileFilter", FileFilters.of(part));
    if (isPasswordField(part)) state.put("mayBePassword", true);
    if (part instanceof JMenu) state.put("checked", isOpen((JMenu) part));
    else if (part instanceof JToggleButton || part instanceof JCheckBoxMenuItem || part instanceof JRadioButtonMenuItem) {
      state.put("checked", ((AbstractButton) part).isSelected());
    } else if (part instanceof Checkbox) state.put("checked", ((Checkbox) part).getState());
    else if (part instanceof JTextComponent) describeText((JTextComponent) part, state);
    else if (part instanceof TextComponent) {
      state.put("editable", ((TextComponent) part).isEditable()).put("value", ((TextComponent) part).getText());
    } else if (part instanceof JComboBox) describeCombo((JComboBox<?>) part, state);
    else if (part instanceof JList) describeList((JList<?>) part, state);
    else if (part instanceof Choice) describeChoice((Choice) part, state);
    else if (part instanceof java.awt.List) describeList((java.awt.List) part, state);
    else if (part instanceof JTree) describeTree((JTree) part, state);
    else if (part instanceof JTable) describeTable((JTable) part, state);
    else if (part instanceof JTableHeader) {
      TableColumnModel columns = ((JTableHeader) part).getColumnModel();
      describeRows(state, columns.getColumnCount(), index -> columns.getColumn(index).getHeaderValue());
    } else if (part instanceof JSlider) state.put("value", textOf(((JSlider) part).getValue()));
    else if (part instanceof JProgressBar) state.put("value", textOf(((JProgressBar) part).getValue()));
    else if (part instanceof JSpinner) state.put("editable", true).put("value", textOf(((JSpinner) part).getValue()));
    else if (node.role.equals("label") || node.role.equals("canvas")) state.put("value", Names.textOf(part));
  }

  private static boolean isPasswordField(Component part) {
    return part instanceof JPasswordField || part instanceof TextField && ((TextField) part).echoCharIsSet();
  }

  /** A menu on the bar holds the mouse once it is selected, even if it has no items to show. */
  static boolean isOpen(JMenu menu) {
    return menu.isSelected() && (menu.isTopLevelMenu() || menu.isPopupMenuVisible());
  }

  private static void describeText(JTextComponent text, Json state) {
    Document document = text.getDocument();
    state.put("editable", text.isEditable()).put("value", excerpt(document, 0, document.getLength()));
    int start = text.getSelectionStart();
    if (text.getSelectionEnd() > start) state.put("selection", excerpt(document, start, text.getSelectionEnd()));
    if (document instanceof StyledDocument && text.isEditable()) state.put("style", styleOf((StyledDocument) document));
  }

  /** A long text is told by its start and its length. */
  private static String excerpt(Document document, int start, int end) {
    try {
      String text = document.getText(start, Math.min(end - start, LONGEST_TEXT));
      return end - start > LONGEST_TEXT ? text + "\u2026 (" + (end - start) + " characters)" : text;
    } catch (BadLocationException changed) {
      return "";
    }
  }

  private static String styleOf(StyledDocument document) {
    int hash = 0;
    for (int run = 0, offset = 0; run < MOST_STYLE_RUNS && offset <= document.getLength(); run++) {
      Element element = document.getCharacterElement(offset);
      AttributeSet style = element.getAttributes();
      int flags = (StyleConstants.isBold(style) ? 1 : 0) + (StyleConstants.isItalic(style) ? 2 : 0);
      flags += (StyleConstants.isUnderline(style) ? 4 : 0) + 8 * StyleConstants.getAlignment(style);
      hash = 31 * hash + offset * 64 + flags;
      hash = 31 * hash + StyleConstants.getFontFamily(style).hashCode() + StyleConstants.getFontSize(style);
      hash = 31 * hash + StyleConstants.getForeground(style).getRGB();
      offset = Math.max(element.getEndOffset(), offset + 1);
    }
    return Integer.toHexString(hash);
  }

  private static void describeCombo(JComboBox<?> combo, Json state) {
    state.put("checked", combo.isPopupVisible()).put("editable", combo.isEditable());
    state.put("value", textOf(combo.isEditable() ? combo.getEditor().getItem() : combo.getSelectedItem()));
    describeRows(state, combo.getItemCount(), combo::getItemAt);
  }

  private static void describeList(JList<?> list, Json state) {
    ListModel<?> model = list.getModel();
    describeRows(state, model.getSize(), model::getElementAt);
    state.put("value", list.getSelectedIndex() < 0 ? "" : "#" + (list.getSelectedIndex() + 1));
  }

  private static void describeChoice(Choice choice, Json state) {
    state.put("checked", AwtLists.isOpen(choice)).put("value", textOf(choice.getSelectedItem()));
    describeRows(state, choice.getItemCount(), choice::getItem);
  }

  private static void describeList(java.awt.List list, Json state) {
    int[] selected = list.getSelectedIndexes();
    describeRows(state, list.getItemCount(), list::getItem);
    state.put("value", selected.length == 0 ? "" : "#" + (selected[0] + 1));
  }

  private static void describeTree(JTree tree, Json state) {
    IntFunction<Object> row =
        index -> tree.convertValueToText(tree.getPathForRow(index).getLastPathComponent(), false, false, false, index, false);
    describeRows(state, tree.getRowCount(), row);
    if (tree.isEditable()) state.put("editableColumns", Collections.singleton(1)).put("isEditing", tree.isEditing());
    state.put("value", tree.getMinSelectionRow() < 0 ? "" : textOf(row.apply(tree.getMinSelectionRow())));
  }

  /** A table's choices are its cells, row by row. */
  private static void describeTable(JTable table, Json state) {
    int columns = table.getColumnCount();
    int cells = Math.min(table.getRowCount(), MOST_CHOICES) * columns;
    int row = table.getSelectedRow();
    int column = table.getSelectedColumn();
    state.put("choices", choices(cells, index -> table.getValueAt(index / columns, index % columns)));
    state.put("value", row < 0 || column < 0 ? "" : "#" + (row * columns + column + 1));
    state.put("rowCount", table.getRowCount()).put("columnCount", columns).put("isEditing", table.isEditing());
    List<Integer> editable = new ArrayList<>();
    for (int index = 0; index < columns && cells > 0 && editable.size() < MOST_COLUMNS; index++) {
      if (table.isCellEditable(0, index)) editable.add(index + 1);
    }
    state.put("editable", !editable.isEmpty()).put("editableColumns", editable);
  }

  private static void describeRows(Json state, int count, IntFunction<Object> item) {
    state.put("choices", choices(count, item)).put("rowCount", count);
  }

  private static List<String> choices(int count, IntFunction<Object> item) {
    if (count == 0) return Collections.emptyList();
    List<String> names = new ArrayList<>();
    for (int index = 0; index < Math.min(count, MOST_CHOICES); index++) {
      String name = textOf(item.apply(index));
      names.add(name.isEmpty() ? "#" + (index + 1) : name);
    }
    return names;
  }

  /** An object's default text holds its address, which differs from run to run. */
  private static String textOf(Object value) {
    if (value instanceof Icon) return Names.iconName((Icon) value);
    String text = value == null ? "" : Names.plain(value.toString());
    return text.indexOf('@') > 0 && text.matches(".*@[0-9a-f]{4,8}\\b.*") ? "" : text;
  }
}
