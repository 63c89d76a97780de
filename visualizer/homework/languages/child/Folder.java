package knighthops;

import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import java.util.function.Predicate;

/** The Java files of one hand-in, and which of them its solution needs. */
class Folder {
    final List<Source> files = new ArrayList<>();  // The first is to be checked.
    final List<Long> lineCounts = new ArrayList<>();  // Of the files as they were written.
    private final String wanted;

    /** Reads the files that java.py has numbered. `wanted` is the name of a solution's method. */
    Folder(Path home, int count, String wanted) throws IOException {
        this.wanted = wanted;
        for (int number = 0; number < count; number++) {
            String[] nameAndText = Files.readString(home.resolve(number + ".txt")).split("\0", 2);
            files.add(new Source(number, nameAndText[0], nameAndText[1]).asJudged());
            lineCounts.add(nameAndText[1].lines().count());
        }
    }

    /** The file and then those whose classes it needs, however indirectly, of the names that `isSought`. */
    List<Source> partsOf(Source file, Predicate<String> isSought) {
        List<Source> parts = new ArrayList<>(List.of(file));
        Set<String> taken = new HashSet<>(file.outline.topClasses);
        for (int next = 0; next < parts.size(); next++) {
            Outline outline = parts.get(next).outline;
            for (String name : outline.mentioned) {
                Source home = outline.declared.contains(name) ? null : homeOf(name, taken);
                if (home != null && isSought.test(name)) {
                    parts.add(home);
                    taken.addAll(home.outline.topClasses);
                }
            }
        }
        return parts;
    }

    /** The file to take a class from, or null. It must declare none of the classes already `taken`. */
    private Source homeOf(String name, Set<String> taken) {
        Source home = null;
        for (Source file : files) {
            List<String> classes = file.outline.topClasses;
            if (!classes.contains(name) || !Collections.disjoint(classes, taken)) continue;
            if (file.fileName.equals(name + ".java")) return file;
            // Another version of the solution lends nothing.
            boolean isSolution = file.outline.defines(wanted) || classes.contains("Solution");
            if (home == null && !isSolution) home = file;
        }
        return home;
    }
}
