package rummage.probe;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** In the classes of a warm start, passes the argument of each `sleep` through `StartPauses`. Stacks stay as they were. */
final class SleepHooks implements ClassFileTransformer, Opcodes {
  /** The name as a constant pool has it, after its length. */
  private static final String SLEEP = "\0\5sleep";

  @Override
  public byte[] transform(ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] code) {
    if (!(loader instanceof RestartLoader) || !new String(code, ISO_8859_1).contains(SLEEP)) return null;
    ClassReader reader = ClassFiles.reader(code);
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(
        new ClassVisitor(ASM7, writer) {
          @Override
          public MethodVisitor visitMethod(int access, String method, String type, String generic, String[] thrown) {
            return new Hook(super.visitMethod(access, method, type, generic, thrown));
          }
        },
        0);
    byte[] changed = writer.toByteArray();
    changed[ClassFiles.VERSION] = code[ClassFiles.VERSION];
    return changed;
  }

  private static final class Hook extends MethodVisitor {
    Hook(MethodVisitor next) {
      super(ASM7, next);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String method, String type, boolean onInterface) {
      // A subclass of Thread calls it under its own name.
      if (opcode == INVOKESTATIC && method.equals("sleep") && type.equals("(J)V")) {
        super.visitMethodInsn(INVOKESTATIC, "rummage/probe/StartPauses", "shorten", "(J)J", false);
      }
      super.visitMethodInsn(opcode, owner, method, type, onInterface);
    }
  }
}
