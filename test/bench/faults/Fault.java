package seeded;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The switch of each seeded fault. It is read, and noted as reached, once in each start of the program. */
public final class Fault {
  private static final Path FOLDER = Path.of(System.getenv("FAULT_SWITCHES"));
  private static final Map<Integer, Boolean> REACHED = new ConcurrentHashMap<>();

  private Fault() {}

  public static boolean isOn(int fault) {
    return REACHED.computeIfAbsent(fault, Fault::reach);
  }

  private static boolean reach(int fault) {
    try {
      String note = fault + " " + System.currentTimeMillis() + "\n";
      Files.writeString(FOLDER.resolve("reached"), note, StandardOpenOption.APPEND);
      return Files.readAllLines(FOLDER.resolve("active")).contains(String.valueOf(fault));
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }
}
