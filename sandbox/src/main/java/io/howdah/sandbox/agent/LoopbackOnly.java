package io.howdah.sandbox.agent;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Turns every bind to the wildcard address into a bind to loopback. No setting can: the shuffle
 * handler and MapReduce's application master have the wildcard in their code.
 */
final class LoopbackOnly implements ClassFileTransformer {
  private static final String ADDRESS = "java/net/InetAddress";
  private static final String BIND =
      "(Ljava/net/ProtocolFamily;Ljava/io/FileDescriptor;Ljava/net/InetAddress;I)V";
  private static final int ADDRESS_ARGUMENT = 2;

  private boolean patched;

  private LoopbackOnly() {}

  static void install(Instrumentation instrumentation)
      throws ClassNotFoundException, UnmodifiableClassException {
    Class<?> net = Class.forName("sun.nio.ch.Net");
    LoopbackOnly transformer = new LoopbackOnly();
    instrumentation.addTransformer(transformer, /* canRetransform= */ true);
    instrumentation.retransformClasses(net);
    instrumentation.removeTransformer(transformer);
    if (!transformer.patched) {
      throw new IllegalStateException("cannot keep this JVM's listeners on loopback");
    }
  }

  @Override
  public byte @Nullable [] transform(
      ClassLoader loader, String name, Class<?> type, ProtectionDomain domain, byte[] code) {
    if (!"sun/nio/ch/Net".equals(name)) {
      return null;
    }
    ClassReader reader = new ClassReader(code);
    ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
    reader.accept(new BindFinder(writer), 0);
    return writer.toByteArray();
  }

  private final class BindFinder extends ClassVisitor {
    BindFinder(ClassVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      MethodVisitor method = super.visitMethod(access, name, descriptor, signature, exceptions);
      return name.equals("bind") && descriptor.equals(BIND) ? new BindPatch(method) : method;
    }
  }

  /** Prepends {@code if (address.isAnyLocalAddress()) address = getLoopbackAddress();}. */
  private final class BindPatch extends MethodVisitor {
    BindPatch(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitCode() {
      super.visitCode();
      Label specific = new Label();
      visitVarInsn(Opcodes.ALOAD, ADDRESS_ARGUMENT);
      visitMethodInsn(Opcodes.INVOKEVIRTUAL, ADDRESS, "isAnyLocalAddress", "()Z", false);
      visitJumpInsn(Opcodes.IFEQ, specific);
      visitMethodInsn(
          Opcodes.INVOKESTATIC, ADDRESS, "getLoopbackAddress", "()L" + ADDRESS + ";", false);
      visitVarInsn(Opcodes.ASTORE, ADDRESS_ARGUMENT);
      visitLabel(specific);
      visitFrame(Opcodes.F_SAME, 0, null, 0, null);
      patched = true;
    }
  }
}
