package doodle;

import java.awt.Color;
import java.awt.Point;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;

/** Reads and writes the figures of a drawing. */
final class DrawingFile {
  private static final int MAGIC = 0xD00D1E;

  private DrawingFile() {}

  static void write(Drawing drawing, File file) throws IOException {
    try (DataOutputStream out = new DataOutputStream(new FileOutputStream(file))) {
      out.writeInt(MAGIC);
      out.writeInt(drawing.figures().size());
      for (Figure figure : drawing.figures()) {
        out.writeByte(figure.kind.ordinal());
        for (Point point : new Point[] {figure.from, figure.to}) {
          // Planted: figures move to the right.
          out.writeShort(point.x + (Fault.SAVE.isPlanted() ? 8 : 0));
          out.writeShort(point.y);
        }
        out.writeInt(figure.ink.getRGB());
        out.writeByte(figure.thickness);
        out.writeBoolean(figure.filled);
      }
    }
  }

  static Drawing read(File file) throws IOException {
    try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
      if (in.readInt() != MAGIC) {
        throw new IOException("not a drawing");
      }
      Drawing drawing = new Drawing();
      Figure.Kind[] kinds = Figure.Kind.values();
      for (int left = in.readInt(); left > 0; left--) {
        Figure.Kind kind = kinds[in.readUnsignedByte() % kinds.length];
        Point from = new Point(in.readShort(), in.readShort());
        Point to = new Point(in.readShort(), in.readShort());
        Color ink = new Color(in.readInt());
        drawing.add(new Figure(kind, from, to, ink, in.readUnsignedByte(), in.readBoolean()));
      }
      return drawing;
    }
  }
}
