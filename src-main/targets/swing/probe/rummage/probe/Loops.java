package rummage.probe;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.Instrumentation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Reads in the program's class files whether a call is inside a loop, which no stack shows. */
final class Loops {
  private final Instrumentation instrumentation;
  private final Map<StackTraceElement, Boolean> known = new HashMap<>();

  Loops(Instrumentation instrumentation) {
    this.instrumentation = instrumentation;
  }

  boolean surround(StackTraceElement call) {
    return known.computeIfAbsent(call, this::read);
  }

  private boolean read(StackTraceElement call) {
    Class<?> owner = null;
    for (Class<?> type : instrumentation.getAllLoadedClasses()) {
      if (!type.getName().equals(call.getClassName()) || !Origin.isProgram(type)) continue;
      // The loaders of earlier starts are closed.
      if (type.getResource(fileOf(type)) != null) owner = type;
    }
    if (owner == null) return false;
    try (InputStream file = owner.getResourceAsStream(fileOf(owner))) {
      ByteArrayOutputStream code = new ByteArrayOutputStream();
      for (int next; (next = file.read()) >= 0; ) code.write(next);
      Search search = new Search(call);
      ClassFiles.reader(code.toByteArray()).accept(search, ClassReader.SKIP_FRAMES);
      return search.found;
    } catch (IOException | RuntimeException unreadable) {
      return false;
    }
  }

  private static String fileOf(Class<?> type) {
    return "/" + type.getName().replace('.', '/') + ".class";
  }

  /** Looks for a jump from after the call's line back to before it. */
  private static final class Search extends ClassVisitor {
    private final StackTraceElement call;
    boolean found;

    Search(StackTraceElement call) {
      super(Opcodes.ASM7);
      this.call = call;
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
      if (!name.equals(call.getMethodName())) return null;
      return new MethodVisitor(Opcodes.ASM7) {
        private final Set<Label> passed = new HashSet<>();
        private final Set<Label> beforeCall = new HashSet<>();
        private int line = call.getLineNumber();

        @Override
        public void visitLabel(Label label) {
          passed.add(label);
        }

        @Override
        public void visitLineNumber(int number, Label start) {
          line = number;
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String method, String descriptor, boolean onInterface) {
          if (line == call.getLineNumber()) beforeCall.addAll(passed);
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
          found |= beforeCall.contains(target);
        }
      };
    }
  }
}
