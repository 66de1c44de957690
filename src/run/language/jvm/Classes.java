package puzzlebench;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * The solution's classes. If any has static state, every call gets them from a new loader;
 * otherwise one loader serves all calls, and the compiled code is kept too.
 */
final class Classes {
    private final Map<String, byte[]> code = new TreeMap<>();
    private final Map<String, String> owners = new HashMap<>();
    private final boolean hasState;
    private ClassLoader loader = new Loader();

    Classes(Path folder) throws IOException {
        gather(folder.toFile(), "");
        boolean found = false;
        for (String name : code.keySet()) {
            found |= hasState(name);
        }
        hasState = found && System.getenv("PUZZLEBENCH_KEEP_STATE") == null;
    }

    private void gather(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isDirectory()) {
                gather(file, name + ".");
            } else if (name.endsWith(".class")) {
                byte[] bytes = Files.readAllBytes(file.toPath());
                code.put(name.substring(0, name.lastIndexOf('.')), bytes);
            }
        }
    }

    private boolean hasState(String name) {
        try {
            for (Field field : loader.loadClass(name).getDeclaredFields()) {
                boolean isPlain = field.getType().isPrimitive() || field.getType() == String.class;
                boolean isConstant = isPlain && Modifier.isFinal(field.getModifiers());
                if (Modifier.isStatic(field.getModifiers()) && !isConstant) {
                    return true;
                }
            }
            return false;
        } catch (ClassNotFoundException | LinkageError unknown) {
            return true;
        }
    }

    void forget() {
        loader = new Loader();
    }

    /** Changes each class, for the loaders that follow. */
    void edit(UnaryOperator<byte[]> change) {
        code.replaceAll((name, bytes) -> change.apply(bytes));
    }

    /** A loader whose classes have not been initialised. */
    ClassLoader newLoader() {
        return new Loader();
    }

    /** The methods that {@code OWNER#METHOD} may mean, on fresh state, the likeliest first. */
    List<Method> methods(String entry, int arity) throws ClassNotFoundException {
        if (hasState) {
            forget();
        }
        String owner = entry.substring(0, entry.indexOf('#'));
        String wanted = entry.substring(owner.length() + 1);
        List<Method> methods = new ArrayList<>();
        String known = owners.get(entry);
        for (String name : known == null ? code.keySet() : List.of(known)) {
            Class<?> type = loader.loadClass(name);
            for (Method method : type.getDeclaredMethods()) {
                boolean fits =
                        method.getName().equals(wanted) && method.getParameterCount() == arity;
                if (fits && !method.isSynthetic() && !Modifier.isAbstract(method.getModifiers())) {
                    method.setAccessible(true);
                    // Kotlin keeps the top-level functions of a file in a class named after it.
                    boolean isOwner = owner.isEmpty()
                            ? name.endsWith("Kt")
                            : ("." + name.replace('$', '.')).endsWith("." + owner);
                    methods.add(isOwner ? 0 : methods.size(), method);
                }
            }
        }
        if (known == null && !methods.isEmpty()) {
            owners.put(entry, methods.get(0).getDeclaringClass().getName());
            return methods(entry, arity);
        }
        return methods;
    }

    /** The class of this simple name, on fresh state. */
    Class<?> named(String wanted) throws ClassNotFoundException, Values.Unfit {
        if (hasState) {
            forget();
        }
        for (String name : code.keySet()) {
            if (("." + name.replace('$', '.')).endsWith("." + wanted)) {
                return loader.loadClass(name);
            }
        }
        throw new Values.Unfit("no-method");
    }

    /** An instance of a class, of a class within another's instance, or of a Kotlin object. */
    static Object instance(Class<?> type) throws ReflectiveOperationException, Values.Unfit {
        for (Field field : type.getDeclaredFields()) {
            int modifiers = field.getModifiers();
            boolean isConstant = Modifier.isStatic(modifiers) && Modifier.isFinal(modifiers);
            if (isConstant && field.getName().equals("INSTANCE") && field.getType() == type) {
                field.setAccessible(true);
                return field.get(null);
            }
        }
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            Class<?>[] needs = constructor.getParameterTypes();
            constructor.setAccessible(true);
            if (needs.length == 0) {
                return constructor.newInstance();
            } else if (needs.length == 1 && needs[0] == type.getEnclosingClass()) {
                return constructor.newInstance(instance(needs[0]));
            }
        }
        throw new Values.Unfit("no-constructor\n" + type.getName());
    }

    /** Asks its parent only for what the solution does not define, which saves a failed search. */
    private final class Loader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = code.get(name);
            if (bytes == null) {
                return getParent().loadClass(name);
            }
            synchronized (this) {
                Class<?> loaded = findLoadedClass(name);
                return loaded == null ? defineClass(name, bytes, 0, bytes.length) : loaded;
            }
        }
    }
}
