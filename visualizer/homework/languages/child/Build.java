package knighthops;

import java.io.IOException;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/** One compilation of a file and its helpers. */
class Build {
    static final String PAIR = "package javafx.util; "
        + "public class Pair<K, V> extends java.util.AbstractMap.SimpleEntry<K, V> { "
        + "public Pair(K key, V value) { super(key, value); } }";
    static final List<String> SUPPLIED = List.of("java.lang", "java.util", "java.util.function", "java.util.stream");

    final List<Source> parts = new ArrayList<>();  // The first is the file itself.
    final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
    private final Path output;

    /** Compiles the folder's first file, with the files beside it that it needs. */
    static Build of(Folder folder, Path home) throws IOException {
        Source file = folder.files.get(0);
        List<Source> all = folder.partsOf(file, name -> true);
        Build build = new Build(all, home);
        // A Pair.java or a Queue.java beside it may be somebody else's.
        List<Source> fewer = folder.partsOf(file, name -> !isSupplied(name));
        if (build.errors.isEmpty() || fewer.equals(all)) return build;
        Build without = new Build(fewer, home);
        return without.errors.size() <= build.errors.size() ? without : build;
    }

    private Build(List<Source> files, Path home) throws IOException {
        output = Files.createTempDirectory(home, "classes");
        parts.addAll(files);
        List<Source> sources = new ArrayList<>(parts);
        if (ModuleLayer.boot().findModule("javafx.base").isEmpty()) {
            sources.add(new Source(-1, "Pair.java", PAIR));
        }
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        List<String> options = List.of("-d", output.toString(), "-proc:none");
        Source.COMPILER.getTask(null, null, found, options, null, sources).call();
        for (Diagnostic<? extends JavaFileObject> diagnostic : found.getDiagnostics()) {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) errors.add(diagnostic);
        }
    }

    /** The classes of the file itself, without its helpers'. None of their code has run yet. */
    List<Class<?>> classes() throws IOException, ClassNotFoundException {
        ClassLoader loader = new URLClassLoader(new URL[] {output.toUri().toURL()});
        List<Class<?>> classes = new ArrayList<>();
        for (String name : parts.get(0).outline.classes) {
            classes.add(loader.loadClass(name));
        }
        return classes;
    }

    /** The file that an error is in. */
    Source fileOf(Diagnostic<? extends JavaFileObject> error) {
        return parts.stream().filter(part -> part == error.getSource()).findFirst().orElse(parts.get(0));
    }

    /** Whether a class of this name needs no import. */
    private static boolean isSupplied(String name) {
        return name.equals("Pair") || SUPPLIED.stream().anyMatch(
            prefix -> Class.forName(Object.class.getModule(), prefix + "." + name) != null);
    }
}
