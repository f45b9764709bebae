package rummage.probe;

/** Tells the program's code from the JDK's and the probe's. */
final class Origin {
  private static final ClassLoader PLATFORM = ClassLoader.getSystemClassLoader().getParent();

  private Origin() {}

  static boolean isProgram(ClassLoader loader) {
    return loader != null && loader != PLATFORM && loader != Origin.class.getClassLoader();
  }

  static boolean isProgram(Class<?> type) {
    return isProgram(type.getClassLoader());
  }

  static boolean isProgram(Object value) {
    return value != null && isProgram(value.getClass());
  }

  /** Whether a class of the program's, from `type` up, declares one of the methods. */
  static boolean overrides(Class<?> type, Class<?> parameter, String... names) {
    for (; isProgram(type); type = type.getSuperclass()) {
      for (String name : names) {
        try {
          type.getDeclaredMethod(name, parameter);
          return true;
        } catch (NoSuchMethodException | LinkageError absent) {
          // A superclass may still have it.
        }
      }
    }
    return false;
  }
}
