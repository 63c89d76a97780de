package knighthops;

import java.io.*;
import java.nio.file.Path;
import java.util.concurrent.*;

/** The child process for Java. It loads one solution, and answers each "x y" with a line of JSON. */
public class Runner {
    static final String FILE = "0.java";  // The learner's, in a stack trace.
    static final long STACK_BYTES = 128L << 20;
    static final int RESERVE_BYTES = 8 << 20;
    static final PrintStream replies = System.out;
    static byte[] reserve;  // Room to describe an OutOfMemoryError in.

    /** The arguments are the method to call, the folder of numbered files, and how many those are. */
    public static void main(String[] arguments) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        FutureTask<Loading> load = new FutureTask<>(
            () -> new Loading(arguments[0], Path.of(arguments[1]), Integer.parseInt(arguments[2])));
        new Thread(null, load, "compiler", STACK_BYTES).start();  // A long expression makes a deep tree.
        Loading loaded = load.get();
        replies.println("ready");  // Only now, since a slow compiler is not the learner's fault.
        requests.readLine();
        replies.println(loaded.reply);
        if (loaded.entry != null) serve(requests, loaded.entry);
        Runtime.getRuntime().halt(0);
    }

    /** Answers each line of "x y milliseconds", until there are no more. */
    static void serve(BufferedReader requests, Entry entry) throws Exception {
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            String[] words = line.split(" ");
            int x = Integer.parseInt(words[0]);
            int y = Integer.parseInt(words[1]);
            long milliseconds = Long.parseLong(words[2]);
            replies.println(attempt(entry, x, y, milliseconds));
        }
    }

    /** Calls the method in a thread with a deep stack, and returns the reply, or that of a timeout. */
    static Reply attempt(Entry entry, int x, int y, long milliseconds) throws Exception {
        if (reserve == null) {
            reserve = new byte[RESERVE_BYTES];
        }
        FutureTask<Reply> call = new FutureTask<>(() -> invoke(entry, x, y));
        Thread worker = new Thread(null, call, "solution", STACK_BYTES);
        worker.start();
        try {
            return call.get(milliseconds, TimeUnit.MILLISECONDS);
        } catch (TimeoutException late) {
            return new Reply("timeout").onLine(lineOf(worker.getStackTrace()));
        }
    }

    /** Calls the method, and returns the reply. */
    static Reply invoke(Entry entry, int x, int y) {
        try {
            Object answer = entry.call(x, y);
            if (answer instanceof Integer || answer instanceof Long) {
                return new Reply("returned").with("answer", ((Number) answer).longValue());
            }
            return new Reply("returned").with("shown", Reply.brief(String.valueOf(answer)));
        } catch (Throwable thrown) {
            reserve = null;
            Throwable error = thrown.getCause() == null ? thrown : thrown.getCause();
            String name = error.getClass().getSimpleName();
            String message = error.getMessage() == null ? name : name + ": " + error.getMessage();
            return new Reply("error")
                .with("error", kindOf(error))
                .with("message", Reply.brief(message))
                .onLine(lineOf(error.getStackTrace()));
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
}
