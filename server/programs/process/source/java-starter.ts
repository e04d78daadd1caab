/**
 * The class that starts a Java program. It gives notice of each read, as `conversation.ts` expects, and then calls the
 * main class, which is its first argument. Given "?" and some classes, it prints the first that is a main class.
 * It keeps to Java 8.
 */
export const JAVA_STARTER: string = String.raw`
import java.io.*;
import java.lang.reflect.*;
import java.util.Arrays;

public class CrowsnestStart extends InputStream {
  static final PrintStream out =
      new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), true);
  final InputStream in = new FileInputStream(FileDescriptor.in);
  long count;

  static void giveNotice(long count) {
    byte[] notice = ("\033]reading;" + count + "\007").getBytes();
    out.write(notice, 0, notice.length);
  }

  public int read(byte[] bytes, int from, int most) throws IOException {
    giveNotice(count);
    int size = in.read(bytes, from, most);
    count += Math.max(size, 0);
    return size;
  }

  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 255;
  }

  public int available() throws IOException {
    return in.available();
  }

  static Method mainOf(Class<?> type) {
    try {
      Method main = type.getMethod("main", String[].class);
      if (Modifier.isStatic(main.getModifiers())) return main;
    } catch (NoSuchMethodException none) {
    }
    // From Java 25, main need not be public or static, or take arguments.
    if (Double.parseDouble(System.getProperty("java.specification.version")) < 25) return null;
    for (Method each : type.getDeclaredMethods()) {
      if (each.getName().equals("main") && each.getParameterCount() < 2) return each;
    }
    return null;
  }

  static Class<?> load(String name) throws ClassNotFoundException {
    return Class.forName(name, false, CrowsnestStart.class.getClassLoader());
  }

  static Throwable withoutOurFrames(Throwable error) {
    StackTraceElement[] frames = error.getStackTrace();
    int kept = frames.length;
    while (kept > 0 && frames[kept - 1].getClassName().matches("CrowsnestStart|(java|jdk|sun)[.].*")) kept--;
    error.setStackTrace(Arrays.copyOf(frames, kept));
    return error;
  }

  public static void main(String[] words) throws Throwable {
    String[] args = Arrays.copyOfRange(words, 1, words.length);
    if (words[0].equals("?")) {
      for (String name : args) if (mainOf(load(name)) != null) out.println("main class: " + name);
      return;
    }
    System.setIn(new BufferedInputStream(new CrowsnestStart()));
    System.setOut(out);
    System.setErr(out);
    giveNotice(-1);
    Method main = mainOf(load(words[0]));
    main.setAccessible(true);
    try {
      Object object = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> make = main.getDeclaringClass().getDeclaredConstructor();
        make.setAccessible(true);
        object = make.newInstance();
      }
      main.invoke(object, main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
    } catch (InvocationTargetException wrapped) {
      throw withoutOurFrames(wrapped.getCause());
    }
  }
}
`;
