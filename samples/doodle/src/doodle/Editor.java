package doodle;

import java.awt.Dimension;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;

/** What the File, Edit and Image menus do to the drawing. */
final class Editor {
  private final Canvas canvas;
  private Figure clipboard;
  private Drawing copiedFrom;

  Editor(Canvas canvas) {
    this.canvas = canvas;
  }

  void replaceDrawing(Drawing drawing) {
    canvas.drawing.close();
    canvas.drawing = drawing;
  }

  void open() {
    JFileChooser chooser = new JFileChooser();
    if (chooser.showOpenDialog(canvas) == JFileChooser.APPROVE_OPTION) {
      try {
        replaceDrawing(DrawingFile.read(chooser.getSelectedFile()));
      } catch (IOException refusal) {
        JOptionPane.showMessageDialog(canvas, "That is not a drawing.", "Not opened", JOptionPane.WARNING_MESSAGE);
      }
    }
  }

  void saveAs() {
    JFileChooser chooser = new JFileChooser();
    if (chooser.showSaveDialog(canvas) == JFileChooser.APPROVE_OPTION) {
      try {
        DrawingFile.write(canvas.drawing, chooser.getSelectedFile());
      } catch (IOException refusal) {
        JOptionPane.showMessageDialog(canvas, "Choose another name.", "Not saved", JOptionPane.WARNING_MESSAGE);
      }
    }
  }

  void copy() {
    clipboard = canvas.drawing.selection();
    copiedFrom = canvas.drawing;
  }

  void cut() {
    copy();
    canvas.drawing.deleteSelection();
  }

  boolean canPaste() {
    return clipboard != null;
  }

  void paste() {
    // Planted: it looks for the original in a drawing that may have been closed.
    Drawing home = Fault.PASTE.isPlanted() ? copiedFrom : canvas.drawing;
    boolean hidesOriginal = home.figures().contains(clipboard);
    canvas.drawing.add(hidesOriginal ? clipboard.nudged() : clipboard);
  }

  void flip(boolean horizontally) {
    Dimension size = canvas.drawing.size;
    if (horizontally) {
      transform(new AffineTransform(-1, 0, 0, 1, size.width, 0));
      return;
    }
    // Planted: an exception that is caught, printed and forgotten.
    if (Fault.PRINTED.isPlanted()) {
      try {
        canvas.drawing.selection().bounds();
      } catch (RuntimeException swallowed) {
        swallowed.printStackTrace();
      }
    }
    transform(new AffineTransform(1, 0, 0, -1, 0, size.height));
  }

  void rotate() {
    Dimension size = canvas.drawing.size;
    transform(AffineTransform.getQuadrantRotateInstance(1, size.width / 2, size.height / 2));
    // Planted: what is kept for Undo is the turned drawing.
    if (Fault.UNDO.isPlanted()) {
      canvas.drawing.overwriteLastUndo();
    }
  }

  void invert() {
    // Planted: the program gives up without a word.
    if (canvas.showsGrid && Fault.EXIT.isPlanted()) {
      System.exit(3);
    }
    canvas.drawing.changeAll(Figure::inverted);
  }

  void showStatistics() {
    String text = canvas.drawing.figures().size() + " figures, " + canvas.drawing.averageThickness() + " pixels thick";
    JOptionPane.showMessageDialog(canvas, text, "Statistics", JOptionPane.INFORMATION_MESSAGE);
  }

  /** Counts the inks in the background, and logs the count. */
  void countInks() {
    List<Figure> figures = new ArrayList<>(canvas.drawing.figures());
    new Thread(() -> logInks(figures), "ink counter").start();
  }

  private static void logInks(List<Figure> figures) {
    HashSet<Object> inks = new HashSet<>();
    // Planted: it takes for granted that there is a first figure.
    if (Fault.BACKGROUND.isPlanted()) {
      inks.add(figures.get(0).ink);
    }
    figures.forEach(figure -> inks.add(figure.ink));
    System.out.println(inks.size() + " inks");
  }

  private void transform(AffineTransform transform) {
    canvas.drawing.changeAll(figure -> figure.transformed(transform));
  }
}
