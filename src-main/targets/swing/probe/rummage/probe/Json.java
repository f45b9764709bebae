package rummage.probe;

import java.awt.Rectangle;

/** Writes one JSON object. A null value leaves its key out. */
final class Json {
  private final StringBuilder text = new StringBuilder(96);

  Json put(String key, Object value) {
    if (value == null) return this;
    text.append(text.length() == 0 ? "\"" : ",\"").append(key).append("\":");
    write(value);
    return this;
  }

  boolean sameAs(Json other) {
    return other != null && text.length() == other.text.length() && toString().equals(other.toString());
  }

  private void write(Object value) {
    if (value instanceof String) {
      writeString((String) value);
    } else if (value instanceof Rectangle) {
      Rectangle area = (Rectangle) value;
      write(new Json().put("x", area.x).put("y", area.y).put("width", area.width).put("height", area.height));
    } else if (value instanceof Iterable) {
      text.append('[');
      int start = text.length();
      for (Object item : (Iterable<?>) value) {
        if (text.length() > start) text.append(',');
        write(item);
      }
      text.append(']');
    } else {
      text.append(value);
    }
  }

  private void writeString(String value) {
    text.append('"');
    for (int index = 0; index < value.length(); index++) {
      char letter = value.charAt(index);
      if (letter == '"' || letter == '\\') text.append('\\').append(letter);
      else if (letter >= ' ' && letter < 0x7f) text.append(letter);
      else text.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
    }
    text.append('"');
  }

  @Override
  public String toString() {
    return "{" + text + "}";
  }
}
