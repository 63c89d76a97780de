package knighthops;

import java.lang.reflect.*;
import java.util.*;

/** A method that can be given two ints, and the class to call it on. */
class Entry {
    // The types that can hold an int, with the best choice among overloads first.
    static final List<Class<?>> NUMBERS = List.of(
        int.class, long.class, Integer.class, Long.class, double.class, float.class, Number.class, Object.class);

    final Class<?> owner;
    final Method method;

    private Entry(Class<?> owner, Method method) {
        this.owner = owner;
        this.method = method;
        method.setAccessible(true);
    }

    /** Each class's method called `name`, its own or inherited, with the best to call first. */
    static List<Entry> all(List<Class<?>> classes, String preferredClass, String name) {
        List<Entry> entries = new ArrayList<>();
        for (Class<?> owner : classes) {
            methodsOf(owner).stream()
                .filter(method -> method.getName().equals(name) && fits(method))
                .min(Comparator.comparing(method -> rank(method, 0) + rank(method, 1)))
                .ifPresent(method -> entries.add(new Entry(owner, method)));
        }
        entries.sort(Comparator
            .comparing((Entry entry) -> entry.needsInstance() && isAbstract(entry.owner))
            .thenComparing(entry -> !entry.owner.getSimpleName().equals(preferredClass))
            .thenComparing(entry -> !entry.canBeCalled())
            .thenComparing(entry -> classes.stream().anyMatch(other -> other.getSuperclass() == entry.owner))
            .thenComparing(entry -> entry.owner.getName()));
        return entries;
    }

    /** Whether the method is static, or we can make an instance for it. */
    boolean canBeCalled() {
        return !needsInstance() || canMake(owner);
    }

    /** Calls the method, on a fresh instance unless it is static. */
    Object call(int x, int y) throws ReflectiveOperationException {
        Object instance = needsInstance() ? make(owner) : null;
        return method.invoke(instance, argument(0, x), argument(1, y));
    }

    /** Whether a class is abstract, as every interface is. */
    static boolean isAbstract(Class<?> type) {
        return Modifier.isAbstract(type.getModifiers());
    }

    private boolean needsInstance() {
        return !Modifier.isStatic(method.getModifiers());
    }

    /** Reflection widens an int to a long, but not to a Long. */
    private Object argument(int place, int value) {
        if (method.getParameterTypes()[place] == Long.class) return Long.valueOf(value);
        return value;
    }

    /** The methods of a class and of its parents, with its own first. */
    private static List<Method> methodsOf(Class<?> owner) {
        List<Method> methods = new ArrayList<>();
        for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
            methods.addAll(List.of(type.getDeclaredMethods()));
        }
        methods.addAll(List.of(owner.getMethods()));  // For an interface's default methods.
        return methods;
    }

    /** Whether a method has a body, takes two numbers, and returns no route, which we could not read. */
    private static boolean fits(Method method) {
        Class<?> returned = method.getReturnType();
        if (returned.isArray() || Collection.class.isAssignableFrom(returned)) return false;
        if (Modifier.isAbstract(method.getModifiers()) || method.isBridge()) return false;
        return method.getParameterCount() == 2 && NUMBERS.containsAll(List.of(method.getParameterTypes()));
    }

    private static int rank(Method method, int place) {
        return NUMBERS.indexOf(method.getParameterTypes()[place]);
    }

    /** Whether an instance can only be made within one of the class round it. */
    private static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    /** The constructor that is written with no parameters, or null. */
    private static Constructor<?> plainConstructor(Class<?> type) {
        int hidden = isInner(type) ? 1 : 0;
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == hidden) return constructor;
        }
        return null;
    }

    private static boolean canMake(Class<?> type) {
        if (isAbstract(type) || plainConstructor(type) == null) return false;
        return !isInner(type) || canMake(type.getEnclosingClass());
    }

    private static Object make(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = plainConstructor(type);
        constructor.setAccessible(true);
        if (isInner(type)) return constructor.newInstance(make(type.getEnclosingClass()));
        return constructor.newInstance();
    }
}
