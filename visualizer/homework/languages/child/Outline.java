package knighthops;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.*;
import java.util.regex.Pattern;

/** What a file declares, and what it mentions. A file need not compile to have an outline. */
class Outline extends TreeScanner<Void, Void> {
    static final Pattern TELLING_NAME = Pattern.compile("(?i)knight|min.*(move|step|hop|jump)|shortest|solve|solution|bfs");

    final List<String> classes = new ArrayList<>();  // As a class loader names them, such as "a.Outer$Inner".
    final List<String> topClasses = new ArrayList<>();
    final List<MethodTree> methods = new ArrayList<>();  // Only those with a body.
    final Set<String> declared = new HashSet<>();  // The names of classes, at any depth.
    final Set<String> mentioned = new TreeSet<>();  // The names that may be those of classes.
    final Set<String> called = new HashSet<>();
    final Set<String> helpers = new HashSet<>();  // The methods that another calls, other than main.
    boolean readsInput;
    boolean hasTests;
    private String method = "";  // The one that is being scanned.

    Outline(CompilationUnitTree file) {
        scan(file, null);
        String prefix = file.getPackageName() == null ? "" : file.getPackageName() + ".";
        listClasses(file.getTypeDecls(), prefix);
        for (Tree type : file.getTypeDecls()) {
            if (type instanceof ClassTree) topClasses.add(((ClassTree) type).getSimpleName().toString());
        }
    }

    /** Whether it has a method of that name, with a body. */
    boolean defines(String name) {
        return methods.stream().anyMatch(each -> each.getName().contentEquals(name));
    }

    /** The method that looks most like a solution, or null if none does. */
    MethodTree likeliest(String wanted) {
        Comparator<MethodTree> byLikelihood = Comparator
            .comparing((MethodTree each) -> each.getName().contentEquals(wanted))
            .thenComparing(each -> !helpers.contains(each.getName().toString()))
            .thenComparing(each -> TELLING_NAME.matcher(each.getName()).find());
        return methods.stream()
            .filter(each -> each.getName().contentEquals(wanted) || mayBeASolution(each))
            .max(byLikelihood)
            .orElse(null);
    }

    /** Whether a method is named like a solution, or makes a number of several arguments. */
    private static boolean mayBeASolution(MethodTree method) {
        if (TELLING_NAME.matcher(method.getName()).find()) return true;
        String returned = String.valueOf(method.getReturnType());
        boolean counts = List.of("int", "long", "Integer", "Long").contains(returned);
        return counts && method.getParameters().size() >= 2 && !method.getName().contentEquals("compare");
    }

    private void listClasses(List<? extends Tree> members, String prefix) {
        for (Tree member : members) {
            if (member instanceof ClassTree) {
                String name = prefix + ((ClassTree) member).getSimpleName();
                classes.add(name);
                listClasses(((ClassTree) member).getMembers(), name + "$");
            }
        }
    }

    /** The last word of a name, such as "Cell" of `board.Cell<T>`. */
    private static String lastName(Tree name) {
        if (name instanceof ParameterizedTypeTree) return lastName(((ParameterizedTypeTree) name).getType());
        if (name instanceof MemberSelectTree) return ((MemberSelectTree) name).getIdentifier().toString();
        return String.valueOf(name);
    }

    @Override
    public Void visitClass(ClassTree type, Void unused) {
        declared.add(type.getSimpleName().toString());
        return super.visitClass(type, unused);
    }

    @Override
    public Void visitMethod(MethodTree tree, Void unused) {
        if (tree.getBody() != null) methods.add(tree);
        String outer = method;
        method = tree.getName().toString();
        super.visitMethod(tree, unused);
        method = outer;
        return null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        String name = lastName(call.getMethodSelect());
        called.add(name);
        if (!method.equals("main") && !method.equals(name)) helpers.add(name);
        return super.visitMethodInvocation(call, unused);
    }

    @Override
    public Void visitIdentifier(IdentifierTree name, Void unused) {
        mentioned.add(lastName(name));
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree name, Void unused) {
        mentioned.add(lastName(name));
        if (lastName(name).equals("in") && lastName(name.getExpression()).equals("System")) readsInput = true;
        return super.visitMemberSelect(name, unused);
    }

    @Override
    public Void visitAnnotation(AnnotationTree annotation, Void unused) {
        if (lastName(annotation.getAnnotationType()).endsWith("Test")) hasTests = true;
        return super.visitAnnotation(annotation, unused);
    }
}
