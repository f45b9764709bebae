package doodle;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import javax.swing.Icon;

/** Toolbar icons, each a few strokes given as x and y in turn. */
enum Glyph implements Icon {
  NEW(new int[] {4, 2, 11, 2, 15, 6, 15, 16, 4, 16, 4, 2}),
  UNDO(new int[] {7, 3, 3, 7, 7, 11}, new int[] {3, 7, 12, 7, 15, 10, 15, 15}),
  REDO(new int[] {11, 3, 15, 7, 11, 11}, new int[] {15, 7, 6, 7, 3, 10, 3, 15}),
  ZOOM_IN(new int[] {3, 9, 15, 9}, new int[] {9, 3, 9, 15}),
  ZOOM_OUT(new int[] {3, 9, 15, 9}),
  STATISTICS(new int[] {4, 15, 4, 10}, new int[] {9, 15, 9, 3}, new int[] {14, 15, 14, 7});

  private static final int SIZE = 18;
  private final int[][] strokes;

  Glyph(int[]... strokes) {
    this.strokes = strokes;
  }

  @Override
  public void paintIcon(Component button, Graphics screen, int x, int y) {
    Graphics2D graphics = (Graphics2D) screen.create(x, y, SIZE, SIZE);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setStroke(new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    graphics.setColor(button.isEnabled() ? Color.DARK_GRAY : Color.LIGHT_GRAY);
    for (int[] stroke : strokes) {
      for (int at = 2; at < stroke.length; at += 2) {
        graphics.drawLine(stroke[at - 2], stroke[at - 1], stroke[at], stroke[at + 1]);
      }
    }
    graphics.dispose();
  }

  @Override
  public int getIconWidth() {
    return SIZE;
  }

  @Override
  public int getIconHeight() {
    return SIZE;
  }
}
