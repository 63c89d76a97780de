package knighthops;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.net.URI;
import java.util.*;
import javax.tools.*;

/** The text of one Java file, and what the compiler's parser finds in it. */
class Source extends SimpleJavaFileObject {
    static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    static final JavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);
    // A class of the learner's own hides any that is imported with a star.
    static final String JUDGE_IMPORTS =
        "import java.util.*; import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";

    final int number;
    final String fileName;
    final String text;
    final CompilationUnitTree tree;
    final boolean parses;
    final Outline outline;
    private final SourcePositions positions;

    /** Parses `text`. Stack traces will know the file by its number, as in "0.java". */
    Source(int number, String fileName, String text) throws IOException {
        super(URI.create("string:///" + number + ".java"), Kind.SOURCE);
        this.number = number;
        this.fileName = fileName;
        this.text = text;
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        JavacTask task = (JavacTask) COMPILER.getTask(null, FILES, found, List.of("-proc:none"), null, List.of(this));
        tree = task.parse().iterator().next();
        positions = Trees.instance(task).getSourcePositions();
        parses = found.getDiagnostics().stream().noneMatch(each -> each.getKind() == Diagnostic.Kind.ERROR);
        outline = new Outline(tree);
    }

    @Override
    public CharSequence getCharContent(boolean lenient) {
        return text;
    }

    /** Lets a public class have any name. */
    @Override
    public boolean isNameCompatible(String name, Kind kind) {
        return !name.endsWith("-info");
    }

    /** The file with what online judges supply, and with every line still on its own number. */
    Source asJudged() throws IOException {
        StringBuilder header = new StringBuilder(text.substring(0, endOfHeader()));
        String body = text.substring(header.length());
        for (ImportTree line : tree.getImports()) {
            if (line.getQualifiedIdentifier().toString().equals("javafx.util.Pair")) {
                blank(header, line);  // It would clash with a Pair of the learner's own.
            }
        }
        if ((tree.getPackageName() + ".").startsWith("java.")) {
            blank(header, tree.getPackage());  // Only the JDK may load such a package.
        }
        header.append(JUDGE_IMPORTS);
        Source wrapped = withText(header + "class Outer { " + body + "\n}");
        if (!wrapped.beginsWithAClassOfMethods()) return withText(header + body);
        // Methods in no class make a compact source file, which has these imports unasked.
        if (Unsupported.JDK >= 25) header.append("import module java.base; ");
        String name = wrapped.outline.declared.contains("Solution") ? "Outer" : "Solution";
        return withText(header + "class " + name + " { " + body + "\n}");
    }

    /** The import that holds a position in the text, or null. */
    ImportTree importAt(long position) {
        for (ImportTree line : tree.getImports()) {
            if (start(line) <= position && position < end(line)) return line;
        }
        return null;
    }

    private Source withText(String changed) throws IOException {
        return new Source(number, fileName, changed);
    }

    /** The position after the package line and the imports. */
    private int endOfHeader() {
        int end = tree.getPackage() == null ? 0 : end(tree.getPackage());
        for (ImportTree line : tree.getImports()) {
            end = Math.max(end, end(line));
        }
        return Math.max(end, 0);  // A line that the parser gave up on has no position.
    }

    /** Whether the first class has a method of its own. If it is our wrapper, the file's methods were bare. */
    private boolean beginsWithAClassOfMethods() {
        List<? extends Tree> types = tree.getTypeDecls();
        if (types.isEmpty() || !(types.get(0) instanceof ClassTree)) return false;
        for (Tree member : ((ClassTree) types.get(0)).getMembers()) {
            if (member instanceof MethodTree && ((MethodTree) member).getBody() != null) return true;
        }
        return false;
    }

    /** Puts spaces in place of a part of the header. */
    private void blank(StringBuilder header, Tree part) {
        for (int position = start(part); position < end(part); position++) {
            if (header.charAt(position) != '\n') header.setCharAt(position, ' ');
        }
    }

    private int start(Tree part) {
        return (int) positions.getStartPosition(tree, part);
    }

    private int end(Tree part) {
        return (int) positions.getEndPosition(tree, part);
    }
}
