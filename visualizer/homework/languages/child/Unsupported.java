package knighthops;

import com.sun.source.tree.*;
import java.util.*;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.*;

/** Failures that are our limits and not the learner's fault, each with what to do about it. */
class Unsupported {
    static final int JDK = Runtime.version().feature();
    // An old compiler cannot know that it has met something newer. These are the signs of that, in
    // the line that it rejects or in its complaint, by the version that brought them.
    static final Map<Integer, String> NEWER = Map.of(
        14, "\\b(case\\b[^:]*|default\\s*)->|(=|\\breturn)\\s*switch\\b",
        15, "\"\"\"",
        16, "\\brecord\\s+\\w+\\s*[(<]|\\binstanceof\\s+\\w+\\s+\\w|method toList\\(\\)\\s+location: .*Stream",
        17, "\\bsealed\\s+(\\w+\\s+)?(class|interface)\\b",
        18, "method ceil(Div|Mod)\\(.*\\s+location: .*Math",
        21, "\\b(instanceof|case)\\s+[A-Z]\\w*\\(|method clamp\\(.*\\s+location: .*Math"
            + "|method ((get|add|remove)(First|Last)|reversed)\\(.*\\s+location: .*java\\.util\\.(Array)?List\\b",
        22, "'_' is a keyword",
        25, "\\bimport\\s+module\\s+\\w|\\bIO\\.(print|readln)");

    /** Why a build's errors may be no fault of the learner's. Nothing if they are. */
    static String forErrors(Build build) {
        for (Diagnostic<? extends JavaFileObject> error : build.errors) {
            Source file = build.fileOf(error);
            if (isTooNew(error, file)) {
                return "Line " + error.getLineNumber() + " of " + file.fileName + " needs a newer Java than the JDK "
                    + "here, which is version " + JDK + ". Put a newer JDK first on the PATH.";
            }
            ImportTree line = file.importAt(error.getPosition());
            if (line != null && isOfALibrary(line, error)) {
                return "It imports `" + line.getQualifiedIdentifier() + "`, which is not here. Put that class's file "
                    + "beside it, or add the full path of the library's jar to CLASSPATH, or remove the import if "
                    + "it is not needed.";
            }
        }
        return "";
    }

    /** The message for a method that fits, in a class that we cannot make. */
    static String forInstance(Entry entry) {
        String owner = entry.owner.getSimpleName();
        String start = "We call " + entry.method.getName() + " on a new " + owner + ", but ";
        if (Entry.isAbstract(entry.owner)) {
            return start + "that is abstract. Add a class that completes it, or make the method static.";
        }
        return start + "making one takes a constructor with arguments. Add a constructor with none, or a "
            + "class Solution whose " + signature(entry.method.getName()) + " makes one and calls it.";
    }

    /** The message for a file with no method that fits. */
    static String forMethod(Outline outline, List<Class<?>> classes, String wanted) {
        String message = "We looked for a method " + signature(wanted) + " that returns the hops, and found none.";
        MethodTree likeliest = outline.likeliest(wanted);
        String advice = " Add that method.";
        if (likeliest != null) {
            String name = likeliest.getName().toString();
            String parameters = likeliest.getParameters().stream()
                .map(parameter -> parameter.getType() + " " + parameter.getName())
                .collect(Collectors.joining(", "));
            message += " The likeliest is " + name + "(" + parameters + "). Java is called only with two ints, "
                + "for a target on an unbounded board.";
            if (Entry.all(classes, "", name).stream().anyMatch(Entry::canBeCalled)) {
                advice = " If that is what it takes, check it with --function " + name + ".";
            }
        }
        if (outline.readsInput && outline.defines("main")) {
            // `java FILE` runs the file's first class.
            String order = outline.topClasses.size() > 1 ? "put the class with main first, and " : "";
            advice += " Or, if its main reads \u201cx y\u201d from standard input and prints the hops, " + order
                + "check it with --run \"java {}\".";
        }
        return message + advice;
    }

    /** What is said of a file that is something else, such as a helper class or a test. */
    static String forNoSolution(String wanted) {
        return "It holds no solution: we looked for a method " + signature(wanted) + " to call. "
            + "If its search has another name, give that with --function.";
    }

    private static String signature(String name) {
        return name + "(int x, int y)";
    }

    private static boolean isTooNew(Diagnostic<? extends JavaFileObject> error, Source file) {
        if (error.getCode().startsWith("compiler.err.preview.feature.disabled")) return true;
        String line = file.text.lines().skip(Math.max(error.getLineNumber() - 1, 0)).findFirst().orElse("");
        String evidence = line.split("//", -1)[0] + "\n" + error.getMessage(Locale.ROOT);
        return NEWER.entrySet().stream().anyMatch(
            sign -> sign.getKey() > JDK && Pattern.compile(sign.getValue()).matcher(evidence).find());
    }

    /** Whether an import fails for want of a library. One that begins with "java." is only mistyped. */
    private static boolean isOfALibrary(ImportTree line, Diagnostic<? extends JavaFileObject> error) {
        String name = line.getQualifiedIdentifier().toString().toLowerCase(Locale.ROOT);
        String code = error.getCode();
        boolean isMissing = code.equals("compiler.err.doesnt.exist") || code.startsWith("compiler.err.cant.resolve");
        return isMissing && !name.startsWith("java.");
    }
}
