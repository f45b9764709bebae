package rummage.probe;

import java.io.File;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;
import java.util.prefs.BackingStoreException;
import java.util.prefs.Preferences;

/** The JVM-wide settings as they were before the program's main method ran. */
final class JvmBaseline {
  private final Properties properties = (Properties) System.getProperties().clone();
  private final Locale locale = Locale.getDefault();
  private final InputStream in = System.in;
  private final PrintStream out = System.out;
  private final PrintStream err = System.err;
  private final File preferences = new File(property("user.home"), ".java/.userPrefs");
  private boolean usesPreferences;

  String property(String name) {
    return properties.getProperty(name, "");
  }

  void restore() throws BackingStoreException {
    System.setProperties((Properties) properties.clone());
    System.setIn(in);
    System.setOut(out);
    System.setErr(err);
    Locale.setDefault(locale);
    TimeZone.setDefault(null);
    removeShutdownHooks();
    // Asking for the root would start the preferences system, so its folder is the evidence.
    usesPreferences |= preferences.exists();
    if (usesPreferences) clearPreferences();
  }

  private static void removeShutdownHooks() {
    Class<?> registry = Internals.type("java.lang.ApplicationShutdownHooks");
    synchronized (registry) {
      Map<Thread, Thread> hooks = Internals.get(Internals.field(registry, "hooks"), null);
      hooks.keySet().removeIf(hook -> Origin.isProgram(hook) || Origin.isProgram(hook.getContextClassLoader()));
    }
  }

  private static void clearPreferences() throws BackingStoreException {
    Preferences root = Preferences.userRoot();
    for (String child : root.childrenNames()) root.node(child).removeNode();
    root.clear();
    root.flush();
  }

  /** The preferences system keeps its lock in a folder that it made once, and the fresh home has none. */
  void prepareHome() {
    if (usesPreferences) preferences.mkdirs();
  }
}
