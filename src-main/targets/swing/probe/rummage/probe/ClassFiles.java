package rummage.probe;

import org.objectweb.asm.ClassReader;

/** Opens class files of any Java release with ASM. */
final class ClassFiles {
  /** Where a class file has the low byte of its major version. */
  static final int VERSION = 7;

  private static final byte JAVA_17 = 61;

  private ClassFiles() {}

  static ClassReader reader(byte[] code) {
    return new ClassReader(withKnownVersion(code));
  }

  /** ASM refuses versions newer than itself, though the instructions have stayed the same. */
  static byte[] withKnownVersion(byte[] code) {
    byte[] copy = code.clone();
    if (copy[VERSION] > JAVA_17) copy[VERSION] = JAVA_17;
    return copy;
  }
}
