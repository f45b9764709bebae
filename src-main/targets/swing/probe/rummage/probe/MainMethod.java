package rummage.probe;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.jar.JarFile;

/** What the launcher called to start the program. */
final class MainMethod {
  private final String className;
  private final String[] arguments;

  private MainMethod(String className, String[] arguments) {
    this.className = className.trim().replace('/', '.');
    this.arguments = arguments;
  }

  /** Null if it cannot be told. The JVM's record of its command has lost the borders between arguments; the kernel's has them. */
  static MainMethod of(String command) throws IOException {
    if (!new File("/proc/self/cmdline").exists()) return null;
    String[] words = new String(Files.readAllBytes(Paths.get("/proc/self/cmdline"))).split("\0");
    for (int index = 1; index < words.length; index++) {
      if (!String.join(" ", Arrays.copyOfRange(words, index, words.length)).equals(command)) continue;
      String className = new File(words[index]).isFile() ? mainClassOf(words[index]) : words[index];
      return className == null ? null : new MainMethod(className, Arrays.copyOfRange(words, index + 1, words.length));
    }
    return null;
  }

  private static String mainClassOf(String jar) throws IOException {
    try (JarFile file = new JarFile(jar)) {
      return file.getManifest().getMainAttributes().getValue("Main-Class");
    }
  }

  /** Since Java 25 it need not be static or public, nor take arguments. */
  void call(ClassLoader loader) throws ReflectiveOperationException {
    Class<?> type = loader.loadClass(className);
    Method main = find(type, String[].class);
    if (main == null) main = find(type);
    if (main == null) throw new NoSuchMethodException(className + ".main");
    main.setAccessible(true);
    Object owner = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      owner = constructor.newInstance();
    }
    main.invoke(owner, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments.clone()});
  }

  private static Method find(Class<?> type, Class<?>... parameters) {
    try {
      return type.getMethod("main", parameters);
    } catch (NoSuchMethodException notPublic) {
      for (Method method : type.getDeclaredMethods()) {
        boolean fits = method.getName().equals("main") && Arrays.equals(method.getParameterTypes(), parameters);
        if (fits && !Modifier.isPrivate(method.getModifiers())) return method;
      }
      return type.getSuperclass() == null ? null : find(type.getSuperclass(), parameters);
    }
  }
}
