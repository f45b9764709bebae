package rummage.probe;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/**
 * Makes a class of any Java release look like one that Debian's old JaCoCo can read. The analyzer does the same,
 * since a class's id comes from its bytes.
 */
public final class JacocoDisguise {
  /** JaCoCo refuses a sealed class's attribute, but copies one that it does not know. Each has its length before it. */
  private static final String SEALED = "\0\23PermittedSubclasses";

  private static final String UNKNOWN = "\0\23RummageSealedMarker";

  private JacocoDisguise() {}

  public static byte[] putOn(byte[] code) {
    return replace(ClassFiles.withKnownVersion(code), SEALED, UNKNOWN);
  }

  static byte[] takeOff(byte[] instrumented, byte[] original) {
    byte[] code = replace(instrumented, UNKNOWN, SEALED);
    code[ClassFiles.VERSION] = original[ClassFiles.VERSION];
    return code;
  }

  private static byte[] replace(byte[] code, String text, String replacement) {
    return new String(code, ISO_8859_1).replace(text, replacement).getBytes(ISO_8859_1);
  }
}
