package doodle;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** Shows the drawing. A drag adds a figure, and a click selects one. */
final class Canvas extends JComponent {
  private static final int GRID = 20;

  Drawing drawing = new Drawing();
  Figure.Kind tool = Figure.Kind.LINE;
  Color ink = Color.BLACK;
  int thickness = 3;
  boolean filled;
  boolean showsGrid;
  double zoom = 1;
  private Point pressedAt;

  Canvas(Runnable onChange) {
    setName("Canvas");
    setPreferredSize(new Dimension(drawing.size));
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            pressedAt = SwingUtilities.isLeftMouseButton(event) ? onSheet(event) : null;
          }

          @Override
          public void mouseReleased(MouseEvent event) {
            if (pressedAt == null) {
              return;
            }
            if (pressedAt.equals(onSheet(event))) {
              drawing.selectAt(pressedAt);
            } else {
              drawing.add(new Figure(tool, pressedAt, onSheet(event), ink, thickness, filled));
            }
            pressedAt = null;
            onChange.run();
          }
        });
  }

  void zoomToFit() {
    double fit = (double) getWidth() / drawing.size.width;
    // Planted: from below, each round takes the zoom further from the fit.
    while (Fault.HANG.isPlanted() && zoom < fit / 1.2) {
      zoom = Math.max(zoom / 2, 0.1);
    }
    zoom = Math.max(0.25, Math.min(4, fit));
  }

  private Point onSheet(MouseEvent event) {
    return new Point((int) (event.getX() / zoom), (int) (event.getY() / zoom));
  }

  @Override
  protected void paintComponent(Graphics screen) {
    Graphics2D graphics = (Graphics2D) screen.create();
    graphics.setColor(Color.LIGHT_GRAY);
    graphics.fillRect(0, 0, getWidth(), getHeight());
    graphics.scale(zoom, zoom);
    graphics.clip(new Rectangle(drawing.size));
    graphics.setColor(Color.WHITE);
    graphics.fill(new Rectangle(drawing.size));
    if (showsGrid) {
      paintGrid(graphics);
    }
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    for (Figure figure : drawing.figures()) {
      figure.paint(graphics);
    }
    graphics.setColor(Color.GRAY);
    if (drawing.selection() != null) {
      graphics.setStroke(new BasicStroke(1));
      graphics.draw(drawing.selection().bounds());
    }
    graphics.drawString(drawing.caption, 8, drawing.size.height - 8);
    graphics.dispose();
  }

  private void paintGrid(Graphics2D graphics) {
    graphics.setColor(new Color(0xDDE6F0));
    // Planted: the first upright line is left out.
    for (int x = Fault.DRAWING.isPlanted() ? 2 * GRID : GRID; x < drawing.size.width; x += GRID) {
      graphics.drawLine(x, 0, x, drawing.size.height);
    }
    for (int y = GRID; y < drawing.size.height; y += GRID) {
      graphics.drawLine(0, y, drawing.size.width, y);
    }
  }
}
