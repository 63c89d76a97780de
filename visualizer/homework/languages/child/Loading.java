package knighthops;

import java.nio.file.Path;
import java.util.*;
import javax.tools.*;

/** Compiles a file, and finds what to call or says why nothing can be. */
class Loading {
    final Entry entry;  // Null if nothing can be called.
    final Reply reply;
    private final String wanted;
    private final Folder folder;
    private final Build build;
    private final List<Class<?>> classes;
    private final List<Entry> entries;

    /** Loads the first of `count` files in `home`. `function` is "method" or "Class.method". */
    Loading(String function, Path home, int count) throws Exception {
        String[] names = function.split("\\.", -1);
        wanted = names[names.length - 1];
        folder = new Folder(home, count, wanted);
        build = Build.of(folder, home);
        classes = build.errors.isEmpty() ? build.classes() : List.of();
        entries = Entry.all(classes, names.length > 1 ? names[names.length - 2] : "Solution", wanted);
        if (!entries.isEmpty() && entries.get(0).canBeCalled()) {
            entry = entries.get(0);
            reply = new Reply("returned").with("function", wanted);
        } else {
            entry = null;
            reply = refusal();
        }
    }

    /** The reply for a file with nothing to call. */
    private Reply refusal() {
        Reply refusal = new Reply("error");
        if (holdsNoSolution()) {
            return refusal.with("error", "NoSolution").with("unsupported", Unsupported.forNoSolution(wanted));
        }
        if (!build.errors.isEmpty()) return compileError().with("unsupported", Unsupported.forErrors(build));
        if (!entries.isEmpty()) return refusal.with("unsupported", Unsupported.forInstance(entries.get(0)));
        return refusal.with("unsupported", Unsupported.forMethod(build.parts.get(0).outline, classes, wanted));
    }

    /** Whether the file is something else, such as a helper class or a test. */
    private boolean holdsNoSolution() {
        Source file = folder.files.get(0);
        Outline outline = file.outline;
        if (outline.defines(wanted) && !build.errors.isEmpty()) return false;
        boolean triesOneOut = outline.hasTests || outline.called.contains(wanted);
        if (triesOneOut && entries.isEmpty() && !outline.defines(wanted)) return true;
        // The parser may have lost a solution in what it could not read.
        if (!file.parses || !entries.isEmpty()) return false;
        boolean isProgram = outline.defines("main");
        return !isProgram && outline.likeliest(wanted) == null;
    }

    /** The reply for the compiler's first error. */
    private Reply compileError() {
        Diagnostic<? extends JavaFileObject> error = build.errors.get(0);
        Source file = build.fileOf(error);
        // The brace that closes our wrapper is on a line that the learner does not have.
        long line = Math.min(error.getLineNumber(), folder.lineCounts.get(file.number));
        String complaint = Reply.brief(error.getMessage(Locale.ROOT));
        Reply failure = new Reply("error");
        if (file.number == 0) return failure.with("message", "it does not compile: " + complaint).onLine(line);
        return failure.with("message", "line " + line + " of " + file.fileName + " does not compile: " + complaint);
    }
}
