package rummage.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.*;
import javafx.scene.text.Text;
import javafx.util.StringConverter;

/** The role and the content of a JavaFX node, as `model/widget.ts` names them. */
final class FxValues {
  private static final int MOST_CHOICES = 60;
  private static final int LONGEST_TEXT = 2000;

  private FxValues() {}

  /** Null for a node that only lays out or decorates others. */
  static String roleOf(Node node) {
    if (node instanceof MenuButton) return "menu";
    if (node instanceof RadioButton) return "radio";
    if (node instanceof CheckBox || node instanceof ToggleButton) return "check-box";
    if (node instanceof TitledPane) return ((TitledPane) node).isCollapsible() ? "check-box" : null;
    if (node instanceof ComboBox || node instanceof ChoiceBox) return "combo-box";
    if (node instanceof ButtonBase || node instanceof ComboBoxBase) return "button";
    if (node instanceof TextInputControl) return node instanceof TextArea ? "text-area" : "text-field";
    if (node instanceof ListView) return "list";
    if (node instanceof TreeView || node instanceof TreeTableView) return "tree";
    if (node instanceof TableView) return "table";
    if (node instanceof Slider) return "slider";
    if (node instanceof Spinner) return "spinner";
    if (node instanceof ToolBar) return "toolbar";
    boolean takesMouse = node.getOnMouseClicked() != null || node.getOnMousePressed() != null || node.getOnMouseDragged() != null;
    if (node instanceof Label || node instanceof Text) return takesMouse ? "button" : FxNames.wordsIn(node).isEmpty() ? null : "label";
    return node instanceof Canvas || (takesMouse && isProgramHandler(node)) ? "canvas" : null;
  }

  /** Skins listen to the mouse too. */
  private static boolean isProgramHandler(Node node) {
    for (Object handler : new Object[] {node.getOnMouseClicked(), node.getOnMousePressed(), node.getOnMouseDragged()}) {
      String type = handler == null ? "javafx." : handler.getClass().getName();
      if (type.startsWith("javafx.fxml.") || !type.matches("(javafx|com\\.sun)\\..*")) return true;
    }
    return false;
  }

  static void describe(Node node, String role, Json state) {
    Node focus = node.getScene().getFocusOwner();
    boolean hasFocus = focus != null && (focus == node || focus.getParent() == node) && node.getScene().getWindow().isFocused();
    boolean hasMenu = node.getOnContextMenuRequested() != null || (node instanceof Control && ((Control) node).getContextMenu() != null);
    state.put("focused", hasFocus ? true : null).put("contextMenu", hasMenu || role.matches("list|tree|table") ? true : null);
    if (node instanceof MenuButton) state.put("checked", ((MenuButton) node).isShowing());
    else if (node instanceof ToggleButton) state.put("checked", ((ToggleButton) node).isSelected());
    else if (node instanceof CheckBox) state.put("checked", ((CheckBox) node).isSelected());
    else if (node instanceof TitledPane) state.put("checked", ((TitledPane) node).isExpanded());
    else if (node instanceof TextInputControl) describeText((TextInputControl) node, state);
    else if (node instanceof ComboBox) describeCombo((ComboBox<?>) node, state);
    else if (node instanceof ChoiceBox) describeChoice((ChoiceBox<?>) node, state);
    else if (node instanceof ListView) {
      ListView<?> list = (ListView<?>) node;
      describeRows(state, list.getItems().size(), list.getItems()::get, list.getSelectionModel());
    } else if (node instanceof TreeView) {
      TreeView<?> tree = (TreeView<?>) node;
      describeRows(state, tree.getExpandedItemCount(), row -> tree.getTreeItem(row).getValue(), tree.getSelectionModel());
    } else if (node instanceof TreeTableView) {
      TreeTableView<?> tree = (TreeTableView<?>) node;
      describeRows(state, tree.getExpandedItemCount(), row -> tree.getTreeItem(row).getValue(), tree.getSelectionModel());
    } else if (node instanceof TableView) describeTable((TableView<?>) node, state);
    else if (node instanceof Slider) state.put("value", textOf(((Slider) node).getValue()));
    else if (node instanceof Spinner) {
      state.put("editable", ((Spinner<?>) node).isEditable()).put("value", ((Spinner<?>) node).getEditor().getText());
    } else if (role.equals("label")) state.put("value", FxNames.wordsIn(node));
    else if (role.equals("canvas")) state.put("editable", node.getOnKeyPressed() != null || node.getOnKeyTyped() != null);
  }

  private static void describeText(TextInputControl field, Json state) {
    state.put("editable", field.isEditable()).put("value", field.getText(0, Math.min(field.getLength(), LONGEST_TEXT)));
    if (field instanceof PasswordField) state.put("mayBePassword", true);
    int selected = field.getSelection().getLength();
    if (selected > 0) state.put("selection", field.getSelectedText().substring(0, Math.min(selected, LONGEST_TEXT)));
  }

  private static <T> void describeCombo(ComboBox<T> combo, Json state) {
    StringConverter<T> converter = combo.getConverter();
    state.put("checked", combo.isShowing()).put("editable", combo.isEditable());
    state.put("value", combo.isEditable() ? combo.getEditor().getText() : textOf(convert(converter, combo.getValue())));
    state.put("choices", choices(combo.getItems().size(), index -> convert(converter, combo.getItems().get(index))));
  }

  private static <T> void describeChoice(ChoiceBox<T> box, Json state) {
    state.put("checked", box.isShowing()).put("value", textOf(convert(box.getConverter(), box.getValue())));
    state.put("choices", choices(box.getItems().size(), index -> convert(box.getConverter(), box.getItems().get(index))));
  }

  private static <T> Object convert(StringConverter<T> converter, T item) {
    return converter == null || item == null ? item : converter.toString(item);
  }

  private static void describeRows(Json state, int count, IntFunction<Object> row, SelectionModel<?> selection) {
    int selected = selection == null ? -1 : selection.getSelectedIndex();
    state.put("choices", choices(count, row)).put("rowCount", count).put("value", selected < 0 ? "" : "#" + (selected + 1));
  }

  /** A table's choices are its cells, row by row. */
  private static void describeTable(TableView<?> table, Json state) {
    int columns = table.getVisibleLeafColumns().size();
    int rows = table.getItems().size();
    int selected = table.getSelectionModel() == null ? -1 : table.getSelectionModel().getSelectedIndex();
    IntFunction<Object> cell = index -> table.getVisibleLeafColumn(index % columns).getCellData(index / columns);
    state.put("choices", choices(Math.min(rows, MOST_CHOICES) * columns, cell)).put("rowCount", rows).put("columnCount", columns);
    state.put("value", selected < 0 ? "" : "#" + (selected * columns + 1));
    List<Integer> editable = new ArrayList<>();
    for (int index = 0; index < columns && rows > 0 && table.isEditable(); index++) {
      TableColumn<?, ?> column = table.getVisibleLeafColumn(index);
      if (column.isEditable() && column.getCellFactory() != TableColumn.DEFAULT_CELL_FACTORY) editable.add(index + 1);
    }
    state.put("editableColumns", editable).put("isEditing", table.getEditingCell() != null);
  }

  private static List<String> choices(int count, IntFunction<Object> item) {
    List<String> names = new ArrayList<>();
    for (int index = 0; index < Math.min(count, MOST_CHOICES); index++) {
      names.add(FxNames.firstOf(textOf(item.apply(index)), "#" + (index + 1)));
    }
    return names;
  }

  /** An object's default text holds its address, which differs from run to run. */
  private static String textOf(Object value) {
    String text = value instanceof Node ? FxNames.wordsIn((Node) value) : value == null ? "" : value.toString();
    return text.matches("(?s).+@[0-9a-f]{4,8}\\b.*") ? "" : text;
  }
}
