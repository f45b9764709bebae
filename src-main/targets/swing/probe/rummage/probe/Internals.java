package rummage.probe;

import java.lang.instrument.Instrumentation;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reaches the few private parts of the JDK that the probe needs. */
final class Internals {
  private Internals() {}

  /** Opens packages to the probe alone. This is reflection because Java 8 has no modules. */
  static void open(Instrumentation instrumentation, String moduleName, String... packages) throws Exception {
    if (!hasModules()) return;
    Class<?> layers = Class.forName("java.lang.ModuleLayer");
    Object boot = layers.getMethod("boot").invoke(null);
    Optional<?> module = (Optional<?>) layers.getMethod("findModule", String.class).invoke(boot, moduleName);
    if (!module.isPresent()) return;
    Set<Object> probe = Collections.singleton(Class.class.getMethod("getModule").invoke(Internals.class));
    Map<String, Set<Object>> opens = new HashMap<>();
    for (String name : packages) opens.put(name, probe);
    Set<?> none = Collections.emptySet();
    Instrumentation.class
        .getMethod("redefineModule", module.get().getClass(), Set.class, Map.class, Map.class, Set.class, Map.class)
        .invoke(instrumentation, module.get(), none, Collections.emptyMap(), opens, none, Collections.emptyMap());
  }

  static boolean hasModules() {
    return !System.getProperty("java.specification.version").startsWith("1.");
  }

  static Class<?> type(String name) {
    try {
      return Class.forName(name);
    } catch (ClassNotFoundException missing) {
      throw new IllegalStateException(missing);
    }
  }

  static Field field(Class<?> owner, String name) {
    try {
      Field field = owner.getDeclaredField(name);
      field.setAccessible(true);
      return field;
    } catch (NoSuchFieldException missing) {
      throw new IllegalStateException(missing);
    }
  }

  static Method method(Class<?> owner, String name, Class<?>... parameters) {
    try {
      Method method = owner.getDeclaredMethod(name, parameters);
      method.setAccessible(true);
      return method;
    } catch (NoSuchMethodException missing) {
      throw new IllegalStateException(missing);
    }
  }

  @SuppressWarnings("unchecked")
  static <T> T get(Field field, Object owner) {
    try {
      return (T) field.get(owner);
    } catch (IllegalAccessException refused) {
      throw new IllegalStateException(refused);
    }
  }

  @SuppressWarnings("unchecked")
  static <T> T call(Method method, Object owner, Object... arguments) {
    try {
      return (T) method.invoke(owner, arguments);
    } catch (ReflectiveOperationException failure) {
      throw new IllegalStateException(failure);
    }
  }
}
