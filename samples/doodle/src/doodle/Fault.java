package doodle;

import java.util.Arrays;
import java.util.Locale;

/** The faults planted for Rummage to find. {@code -Ddoodle.faults=none} or {@code =name,name} picks them. */
enum Fault {
  STATISTICS(true),
  WIDTH(true),
  DUPLICATE(true),
  PASTE(true),
  PLAYBACK(true),
  HANG(false),
  EXIT(false),
  PRINTED(false),
  BACKGROUND(false),
  STATE(false),
  DRAWING(false),
  UNDO(false),
  REDO(false),
  CANCEL(false),
  TOGGLE(false),
  SAVE(false),
  LEAK(false);

  private final boolean onByDefault;

  Fault(boolean onByDefault) {
    this.onByDefault = onByDefault;
  }

  boolean isPlanted() {
    String chosen = System.getProperty("doodle.faults");
    if (chosen == null) {
      return onByDefault;
    }
    return Arrays.asList(chosen.split(",")).contains(name().toLowerCase(Locale.ROOT));
  }
}
