import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.IMethodCoverage;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataStore;
import rummage.probe.JacocoDisguise;

/**
 * Turns JaCoCo's probes into methods, lines and branches. Records are lines of tab-separated fields,
 * and an empty line ends a message. It first lists the classes in the jars and folders that its
 * arguments name, then answers requests until its input closes.
 */
public final class CoverageAnalyzer {
  private final PrintWriter out = new PrintWriter(System.out, false, UTF_8);
  private final Map<String, Path> classFiles = new HashMap<>();

  public static void main(String[] roots) throws IOException {
    CoverageAnalyzer analyzer = new CoverageAnalyzer();
    for (String root : roots) analyzer.list(Path.of(root));
    analyzer.endMessage();
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      if (line.isEmpty()) analyzer.endMessage();
      else analyzer.analyze(line.split("\t", -1));
    }
  }

  private void list(Path root) throws IOException {
    boolean isFolder = Files.isDirectory(root);
    Path top = isFolder ? root : FileSystems.newFileSystem(root, (ClassLoader) null).getPath("/");
    print("root", isFolder ? "folder" : "jar", mainClassOf(top));
    try (Stream<Path> files = Files.find(top, 32, (path, kind) -> path.toString().endsWith(".class"))) {
      files.forEach(file -> {
        String name = top.relativize(file).toString().replaceFirst("\\.class$", "");
        if (classFiles.putIfAbsent(name, file) == null) print("class", name);
      });
    }
  }

  private static String mainClassOf(Path top) throws IOException {
    Path manifest = top.resolve("META-INF/MANIFEST.MF");
    if (!Files.exists(manifest)) return "";
    try (var in = Files.newInputStream(manifest)) {
      String name = new Manifest(in).getMainAttributes().getValue("Main-Class");
      return name == null ? "" : name.replace('.', '/');
    }
  }

  /** A request is a class's name and, if any of its probes have fired, its id, their count and their bits. */
  private void analyze(String[] request) {
    String name = request[0];
    ExecutionDataStore store = new ExecutionDataStore();
    if (request.length > 1) {
      boolean[] probes = new boolean[Integer.parseInt(request[2])];
      BitSet.valueOf(Base64.getDecoder().decode(request[3])).stream().forEach(bit -> probes[bit] = true);
      store.put(new ExecutionData(Long.parseUnsignedLong(request[1], 16), name, probes));
    }
    try {
      new Analyzer(store, coverage -> report(name, coverage))
          .analyzeClass(JacocoDisguise.putOn(Files.readAllBytes(classFiles.get(name))), name);
    } catch (IOException | IndexOutOfBoundsException damaged) {
      // The probe cannot instrument such a class either, and says so if it is ever loaded.
    }
  }

  private void report(String name, IClassCoverage coverage) {
    if (coverage.isNoMatch() || !coverage.getName().equals(name)) return;
    String source = coverage.getSourceFileName();
    print("class", name, source == null ? "" : source, tally(coverage.getBranchCounter()));
    for (IMethodCoverage method : coverage.getMethods()) {
      print("method", method.getName() + method.getDesc(), method.getFirstLine(), tally(method.getMethodCounter()));
    }
    for (int line = coverage.getFirstLine(); line > 0 && line <= coverage.getLastLine(); line++) {
      ICounter instructions = coverage.getLine(line).getInstructionCounter();
      if (instructions.getTotalCount() == 0) continue;
      print("line", line, instructions.getCoveredCount(), tally(coverage.getLine(line).getBranchCounter()));
    }
  }

  private static String tally(ICounter counter) {
    return counter.getCoveredCount() + "\t" + counter.getTotalCount();
  }

  private void print(String kind, Object... fields) {
    out.print(kind);
    for (Object field : fields) out.print("\t" + field);
    out.print('\n');
  }

  private void endMessage() {
    out.print('\n');
    out.flush();
  }
}
