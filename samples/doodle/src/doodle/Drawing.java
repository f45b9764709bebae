package doodle;

import java.awt.Dimension;
import java.awt.Point;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;

/** The figures on one sheet, with their selection and undo history. */
final class Drawing {
  private static final int NOTHING = -1;

  Dimension size = new Dimension(480, 320);
  String caption = "";
  private List<Figure> figures = new ArrayList<>();
  private final Deque<List<Figure>> past = new ArrayDeque<>();
  private final Deque<List<Figure>> future = new ArrayDeque<>();
  private int selected = NOTHING;

  List<Figure> figures() {
    return figures;
  }

  /** Null when nothing is selected. */
  Figure selection() {
    return selected == NOTHING || selected >= figures.size() ? null : figures.get(selected);
  }

  void selectAt(Point point) {
    selected = figures.size() - 1;
    while (selected != NOTHING && !figures.get(selected).bounds().contains(point)) {
      selected--;
    }
  }

  void add(Figure figure) {
    remember();
    figures.add(figure);
    selected = figures.size() - 1;
  }

  void duplicateSelection() {
    if (selected != NOTHING) {
      add(figures.get(selected).nudged());
    }
  }

  void deleteSelection() {
    if (selection() != null) {
      remember();
      figures.remove(selected);
      selected = NOTHING;
    }
  }

  void changeAll(UnaryOperator<Figure> change) {
    if (!figures.isEmpty()) {
      remember();
      figures.replaceAll(change);
    }
  }

  void overwriteLastUndo() {
    if (!figures.isEmpty()) {
      past.pop();
      past.push(new ArrayList<>(figures));
    }
  }

  boolean canUndo() {
    return !past.isEmpty();
  }

  boolean canRedo() {
    return !future.isEmpty();
  }

  void undo() {
    future.push(figures);
    figures = past.pop();
    // Planted: the selection outlives the figure that it names.
    if (!Fault.DUPLICATE.isPlanted()) {
      selected = NOTHING;
    }
  }

  void redo() {
    past.push(figures);
    figures = future.pop();
    // Planted: the first figure does not come back.
    if (Fault.REDO.isPlanted() && past.peek().isEmpty()) {
      figures.clear();
    }
    selected = NOTHING;
  }

  int averageThickness() {
    // Planted: an empty drawing divides by zero.
    if (figures.isEmpty() && !Fault.STATISTICS.isPlanted()) {
      return 0;
    }
    int sum = 0;
    for (Figure figure : figures) {
      sum += figure.thickness;
    }
    return sum / figures.size();
  }

  /** Frees the figures of a drawing that is no longer shown. */
  void close() {
    figures = null;
  }

  private void remember() {
    past.push(new ArrayList<>(figures));
    future.clear();
  }
}
