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
    static final int RESERVE_BYTES = 8 << 20;
    static final int LONGEST_TEXT = 200;
    static final PrintStream replies = System.out;
    static byte[] reserve;  // Room to describe an OutOfMemoryError in.

    /** Loads the method that the first argument names, and calls it for each request. */
    public static void main(String[] arguments) throws Exception {
        String name = arguments[0];
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        Path classes = Files.createTempDirectory(Path.of("."), "classes");
        String fault = compile(classes);
        replies.println("ready");  // Only now, since a slow compiler is not the learner's fault.
        requests.readLine();
        if (fault != null) {
            replies.println(fault);
            return;
        }
        Method method = find(classes, name);
        if (method == null) {
            replies.println(failure("", "it has no method called " + name + "(int, int)", 0));
            return;
        }
        replies.println("{\"status\": \"returned\", \"function\": " + quoted(name) + ", \"takes\": [2]}");
        serve(requests, method);
        Runtime.getRuntime().halt(0);
    }

    /** Answers each line of "x y milliseconds", until there are no more. */
    static void serve(BufferedReader requests, Method method) throws Exception {
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            String[] words = line.split(" ");
            int x = Integer.parseInt(words[0]);
            int y = Integer.parseInt(words[1]);
            long milliseconds = Long.parseLong(words[2]);
            replies.println(attempt(method, x, y, milliseconds));
        }
    }

    /** Compiles the file into `classes`. Returns the reply for its first error, or null. */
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
        for (Diagnostic<?> diagnostic : found.getDiagnostics()) {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                return failure("", "it does not compile: " + diagnostic.getMessage(Locale.ROOT), diagnostic.getLineNumber());
            }
        }
        return null;
    }

    /** The method of two parameters called `name`, looking in Solution first; or null. */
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

    /** Calls the method in a thread with a deep stack, and returns the reply, or that of a timeout. */
    static String attempt(Method method, int x, int y, long milliseconds) throws Exception {
        if (reserve == null) {
            reserve = new byte[RESERVE_BYTES];
        }
        FutureTask<String> call = new FutureTask<>(() -> invoke(method, x, y));
        Thread worker = new Thread(null, call, "solution", STACK_BYTES);
        worker.start();
        try {
            return call.get(milliseconds, TimeUnit.MILLISECONDS);
        } catch (TimeoutException late) {
            return "{\"status\": \"timeout\", \"line\": " + lineOf(worker.getStackTrace()) + "}";
        }
    }

    /** Calls the method, on a fresh instance unless it is static, and returns the reply. */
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
            return failure(kindOf(error), message, lineOf(error.getStackTrace()));
        }
    }

    /** The error's name. The hints know two kinds by Python's names. */
    static String kindOf(Throwable error) {
        if (error instanceof OutOfMemoryError) return "MemoryError";
        if (error instanceof IndexOutOfBoundsException) return "IndexError";
        return error.getClass().getSimpleName();
    }

    /** The innermost line of the learner's file among the frames, or 0. */
    static int lineOf(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if (FILE.equals(frame.getFileName())) return frame.getLineNumber();
        }
        return 0;
    }

    /** The reply for an error. A line of 0 means that it is not known. */
    static String failure(String kind, String message, long line) {
        return "{\"status\": \"error\", \"error\": " + quoted(kind) + ", \"message\": " + quoted(message)
            + ", \"line\": " + (line > 0 ? line : "null") + "}";
    }

    /** The text as a JSON string, on one line and cut short. */
    static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        text.replaceAll("\\s+", " ").chars().limit(LONGEST_TEXT).forEach(c -> json.append(String.format("\\u%04x", c)));
        return json + "\"";
    }
}
