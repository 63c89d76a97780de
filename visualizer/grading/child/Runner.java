import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import javax.tools.*;

/** The child process for Java. It compiles one file, and answers each "x y" with a line of JSON. */
public class Runner {
    static final String FILE = "Learner.java";
    static final long STACK_BYTES = 128L << 20;
    static final PrintStream replies = System.out;
    static byte[] reserve;  // Room to describe an OutOfMemoryError in.

    public static void main(String[] arguments) throws Exception {
        String name = arguments[0];
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        Path classes = Files.createTempDirectory(Path.of("."), "classes");
        String fault = compile(classes);
        replies.println("ready");  // Only now, since a slow compiler is not the learner's fault.
        requests.readLine();
        Method method = fault == null ? find(classes, name) : null;
        if (method == null) {
            String missing = "it has no method called " + name + "(int, int)";
            replies.println(fault == null ? failure("", missing, 0) : fault);
            return;
        }
        replies.println("{\"status\": \"returned\", \"function\": " + quoted(name) + ", \"takes\": [2]}");
        for (String line; (line = requests.readLine()) != null; ) {
            String[] words = line.split(" ");
            int x = Integer.parseInt(words[0]), y = Integer.parseInt(words[1]);
            replies.println(attempt(method, x, y, Long.parseLong(words[2])));
        }
        Runtime.getRuntime().halt(0);
    }

    /** Returns the first error, if there is one. */
    static String compile(Path classes) throws IOException {
        String source = Files.readString(Path.of(FILE));
        JavaFileObject file = new SimpleJavaFileObject(URI.create("string:///" + FILE), JavaFileObject.Kind.SOURCE) {
            public CharSequence getCharContent(boolean lenient) { return source; }
            // So that a public class may have any name.
            public boolean isNameCompatible(String name, Kind kind) { return !name.endsWith("-info"); }
        };
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        List<String> options = List.of("-d", classes.toString(), "-proc:none");
        ToolProvider.getSystemJavaCompiler().getTask(null, null, found, options, null, List.of(file)).call();
        for (Diagnostic<?> one : found.getDiagnostics()) {
            if (one.getKind() == Diagnostic.Kind.ERROR) {
                return failure("", "it does not compile: " + one.getMessage(Locale.ROOT), one.getLineNumber());
            }
        }
        return null;
    }

    static Method find(Path classes, String name) throws Exception {
        ClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()});
        String[] files = classes.toFile().list();
        Arrays.sort(files, Comparator.comparing((String file) -> !file.equals("Solution.class")).thenComparing(file -> file));
        for (String file : files) {
            for (Method method : loader.loadClass(file.replace(".class", "")).getDeclaredMethods()) {
                boolean isAbstract = Modifier.isAbstract(method.getModifiers());
                if (method.getName().equals(name) && method.getParameterCount() == 2 && !isAbstract) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        return null;
    }

    static String attempt(Method method, int x, int y, long milliseconds) throws Exception {
        reserve = reserve == null ? new byte[8 << 20] : reserve;
        FutureTask<String> call = new FutureTask<>(() -> invoke(method, x, y));
        Thread worker = new Thread(null, call, "solution", STACK_BYTES);
        worker.start();
        try {
            return call.get(milliseconds, TimeUnit.MILLISECONDS);
        } catch (TimeoutException late) {
            return "{\"status\": \"timeout\", \"line\": " + lineOf(worker.getStackTrace()) + "}";
        }
    }

    static String invoke(Method method, int x, int y) {
        try {
            Object owner = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                owner = constructor.newInstance();
            }
            Object answer = method.invoke(owner, x, y);
            boolean isWhole = answer instanceof Integer || answer instanceof Long;
            String value = isWhole ? "\"answer\": " + answer : "\"shown\": " + quoted(String.valueOf(answer));
            return "{\"status\": \"returned\", " + value + "}";
        } catch (Throwable thrown) {
            reserve = null;
            Throwable error = thrown.getCause() == null ? thrown : thrown.getCause();
            String name = error.getClass().getSimpleName();
            String message = error.getMessage() == null ? name : name + ": " + error.getMessage();
            // The hints know these two kinds by Python's names.
            String kind = error instanceof OutOfMemoryError ? "MemoryError"
                : error instanceof IndexOutOfBoundsException ? "IndexError" : name;
            return failure(kind, message, lineOf(error.getStackTrace()));
        }
    }

    static int lineOf(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if (FILE.equals(frame.getFileName())) return frame.getLineNumber();
        }
        return 0;
    }

    static String failure(String kind, String message, long line) {
        return "{\"status\": \"error\", \"error\": " + quoted(kind) + ", \"message\": " + quoted(message)
            + ", \"line\": " + (line > 0 ? line : "null") + "}";
    }

    static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        text.replaceAll("\\s+", " ").chars().limit(200).forEach(c -> json.append(String.format("\\u%04x", c)));
        return json + "\"";
    }
}
