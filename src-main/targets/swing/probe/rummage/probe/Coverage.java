package rummage.probe;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.regex.Pattern;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.instr.Instrumenter;
import org.jacoco.core.runtime.IRuntime;
import org.jacoco.core.runtime.InjectedClassRuntime;
import org.jacoco.core.runtime.ModifiedSystemClassRuntime;
import org.jacoco.core.runtime.RuntimeData;

/** Instruments the program's classes with JaCoCo, and reports the probes that have fired. */
final class Coverage implements ClassFileTransformer {
  /** These come with the program, but are no more its code than Swing is. */
  private static final Pattern TOOLKIT = Pattern.compile("(javafx|com/sun/(javafx|glass|prism|scenario|marlin|pisces|util/reentrant|webkit)|org/eclipse/swt)/");

  private final RuntimeData data = new RuntimeData();
  private final Instrumenter instrumenter;
  /** The original and the instrumented bytes by name, because each restart loads the same classes again. */
  private final Map<String, byte[][]> instrumented = new ConcurrentHashMap<>();
  /** In the order of first use, which puts the main class's first. */
  private final Set<String> locations = new CopyOnWriteArraySet<>();
  private final Queue<Json> unmeasured = new ConcurrentLinkedQueue<>();
  private int locationsReported;

  Coverage(Instrumentation instrumentation) throws Exception {
    IRuntime runtime =
        Internals.hasModules()
            ? new InjectedClassRuntime(Object.class, "$Rummage")
            : ModifiedSystemClassRuntime.createFor(instrumentation, "java/lang/UnknownError");
    runtime.startup(data);
    instrumenter = new Instrumenter(runtime);
    instrumentation.addTransformer(this);
  }

  @Override
  public byte[] transform(ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] code) {
    CodeSource source = domain == null ? null : domain.getCodeSource();
    if (!Origin.isProgram(loader) || name == null || source == null || source.getLocation() == null) return null;
    if (!source.getLocation().getProtocol().equals("file")) return null;
    if (TOOLKIT.matcher(name).lookingAt()) return null;
    byte[][] known = instrumented.get(name);
    if (known != null && Arrays.equals(known[0], code)) return known[1];
    try {
      byte[] changed = JacocoDisguise.takeOff(instrumenter.instrument(JacocoDisguise.putOn(code), name), code);
      instrumented.put(name, new byte[][] {code, changed});
      locations.add(source.getLocation().toString());
      return changed;
    } catch (Exception failure) {
      // It runs as it is. A method may be too long to take probes, or the class may have some already.
      Throwable cause = failure.getCause() == null ? failure : failure.getCause();
      unmeasured.add(new Json().put("name", name.replace('/', '.')).put("cause", String.valueOf(cause.getMessage())));
      return null;
    }
  }

  /** Reports the probes that have fired since the last report, and clears them. */
  void takeHits(Json reply) {
    List<Json> hits = new ArrayList<>();
    data.collect(
        type -> {
          if (type.hasHits()) hits.add(take(type));
        },
        session -> {},
        false);
    reply.put("hits", hits);
    List<Json> failures = new ArrayList<>();
    while (!unmeasured.isEmpty()) failures.add(unmeasured.remove());
    if (!failures.isEmpty()) reply.put("unmeasured", failures);
    if (locations.size() > locationsReported) reply.put("locations", locations);
    locationsReported = locations.size();
  }

  private static Json take(ExecutionData type) {
    boolean[] probes = type.getProbes();
    byte[] bits = new byte[(probes.length + 7) / 8];
    // One by one, so that a probe which another thread fires meanwhile is not lost.
    for (int index = 0; index < probes.length; index++) {
      if (!probes[index]) continue;
      probes[index] = false;
      bits[index / 8] |= 1 << (index % 8);
    }
    String id = Long.toHexString(type.getId());
    Json hits = new Json().put("id", "0000000000000000".substring(id.length()) + id).put("name", type.getName());
    return hits.put("count", probes.length).put("bits", Base64.getEncoder().encodeToString(bits));
  }
}
