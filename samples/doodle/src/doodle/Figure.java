package doodle;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;

/** One line, rectangle or circle. It never changes, so the undo history can share it. */
final class Figure {
  enum Kind {
    LINE,
    RECTANGLE,
    CIRCLE
  }

  final Kind kind;
  final Point from;
  final Point to;
  final Color ink;
  final int thickness;
  final boolean filled;

  Figure(Kind kind, Point from, Point to, Color ink, int thickness, boolean filled) {
    this.kind = kind;
    this.from = from;
    this.to = to;
    this.ink = ink;
    this.thickness = thickness;
    this.filled = filled;
  }

  Figure transformed(AffineTransform transform) {
    Point newFrom = (Point) transform.transform(from, new Point());
    Point newTo = (Point) transform.transform(to, new Point());
    return new Figure(kind, newFrom, newTo, ink, thickness, filled);
  }

  Figure nudged() {
    return transformed(AffineTransform.getTranslateInstance(12, 12));
  }

  Figure inverted() {
    return new Figure(kind, from, to, new Color(~ink.getRGB()), thickness, filled);
  }

  Rectangle bounds() {
    Rectangle bounds = new Rectangle(from);
    bounds.add(to);
    return bounds;
  }

  void paint(Graphics2D graphics) {
    graphics.setColor(ink);
    graphics.setStroke(new BasicStroke(thickness, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    if (filled) {
      graphics.fill(shape());
    }
    graphics.draw(shape());
  }

  private Shape shape() {
    Rectangle box = bounds();
    switch (kind) {
      case LINE:
        return new Line2D.Double(from, to);
      case CIRCLE:
        return new Ellipse2D.Double(box.x, box.y, box.width, box.height);
      default:
        return box;
    }
  }
}
