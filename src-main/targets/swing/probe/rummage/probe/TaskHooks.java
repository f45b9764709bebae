package rummage.probe;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Makes the JDK's futures tell when they take in an exception, and when they hand one to the program. */
final class TaskHooks implements ClassFileTransformer, Opcodes {
  /** It is given two static fields for the listeners, since the JDK's classes cannot name the probe's. */
  private static final String HOLDER = "java/util/concurrent/FutureTask";

  private static final String PACKAGE = "java/util/concurrent/";
  private static final String CLASSES = "FutureTask|ForkJoinTask|CompletableFuture(\\$UniComposeExceptionally)?";
  private static final String TAKES_IN = "setException|trySetThrown|recordExceptionalCompletion|encodeThrowable";
  private static final String READS_FIELD =
      "report(Get|Join)?|exceptionNow|tryFire|uni(WhenComplete|Handle|Exceptionally|ComposeExceptionallyStage)";
  private static final String RETURNS_IT = "get(Throwable)?Exception";
  private static final String FAILED = "rummage$failed";
  private static final String READ = "rummage$read";
  private static final String BI_CONSUMER = "java/util/function/BiConsumer";
  private static final String CONSUMER = "java/util/function/Consumer";

  /** `failed` gets the task, or null for a CompletableFuture, and the exception. `read` gets any outcome. */
  static void install(Instrumentation instrumentation, BiConsumer<Object, Throwable> failed, Consumer<Object> read) {
    TaskHooks hooks = new TaskHooks();
    instrumentation.addTransformer(hooks);
    try {
      Class<?> holder = Class.forName(HOLDER.replace('/', '.'));
      holder.getField(FAILED).set(null, failed);
      holder.getField(READ).set(null, read);
    } catch (ReflectiveOperationException loadedBefore) {
      // Another agent has used the class, and a loaded class cannot be given fields.
      instrumentation.removeTransformer(hooks);
    }
  }

  @Override
  public byte[] transform(ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] code) {
    if (name == null || !name.startsWith(PACKAGE) || !name.substring(PACKAGE.length()).matches(CLASSES)) return null;
    ClassReader reader = ClassFiles.reader(code);
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(
        new ClassVisitor(ASM7, writer) {
          @Override
          public MethodVisitor visitMethod(int access, String method, String type, String generic, String[] thrown) {
            MethodVisitor next = super.visitMethod(access, method, type, generic, thrown);
            boolean takesIn = method.matches(TAKES_IN) && type.startsWith("(Ljava/lang/Throwable;)");
            boolean handsOn = method.matches(READS_FIELD) || method.matches(RETURNS_IT);
            return takesIn || handsOn ? new Hook(next, method, takesIn, (access & ACC_STATIC) != 0) : next;
          }
        },
        0);
    if (name.equals(HOLDER)) {
      writer.visitField(ACC_PUBLIC | ACC_STATIC | ACC_SYNTHETIC, FAILED, "L" + BI_CONSUMER + ";", null, null);
      writer.visitField(ACC_PUBLIC | ACC_STATIC | ACC_SYNTHETIC, READ, "L" + CONSUMER + ";", null, null);
    }
    byte[] changed = writer.toByteArray();
    changed[ClassFiles.VERSION] = code[ClassFiles.VERSION];
    return changed;
  }

  private static final class Hook extends MethodVisitor {
    private final String method;
    private final boolean takesIn;
    private final boolean isStatic;

    Hook(MethodVisitor next, String method, boolean takesIn, boolean isStatic) {
      super(ASM7, next);
      this.method = method;
      this.takesIn = takesIn;
      this.isStatic = isStatic;
    }

    @Override
    public void visitCode() {
      super.visitCode();
      if (!takesIn) return;
      super.visitFieldInsn(GETSTATIC, HOLDER, FAILED, "L" + BI_CONSUMER + ";");
      if (isStatic) super.visitInsn(ACONST_NULL);
      else super.visitVarInsn(ALOAD, 0);
      super.visitVarInsn(ALOAD, isStatic ? 0 : 1);
      super.visitMethodInsn(INVOKEINTERFACE, BI_CONSUMER, "accept", "(Ljava/lang/Object;Ljava/lang/Object;)V", true);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String field, String type) {
      super.visitFieldInsn(opcode, owner, field, type);
      if (opcode == GETFIELD && method.matches(READS_FIELD) && field.matches("outcome|ex")) tellRead();
    }

    @Override
    public void visitInsn(int opcode) {
      if (opcode == ARETURN && method.matches(RETURNS_IT)) tellRead();
      super.visitInsn(opcode);
    }

    @Override
    public void visitMaxs(int stack, int locals) {
      super.visitMaxs(stack + 3, locals);
    }

    /** Passes on the value on top of the stack, and leaves it there. */
    private void tellRead() {
      super.visitInsn(DUP);
      super.visitFieldInsn(GETSTATIC, HOLDER, READ, "L" + CONSUMER + ";");
      super.visitInsn(SWAP);
      super.visitMethodInsn(INVOKEINTERFACE, CONSUMER, "accept", "(Ljava/lang/Object;)V", true);
    }
  }
}
