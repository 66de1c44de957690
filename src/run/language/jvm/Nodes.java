package puzzlebench;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Builds and writes the linked lists or the binary trees of one class. */
final class Nodes {
    /** The nodes of the last tree that was built, among which a later argument may name one. */
    private static List<Object> lastTree = List.of();

    private final Class<?> type;
    private final Field value;
    private final Field[] links;

    private Nodes(Class<?> type, String... names) throws NoSuchFieldException {
        this.type = type;
        value = field("val");
        links = new Field[names.length];
        for (int index = 0; index < names.length; index++) {
            links[index] = field(names[index]);
        }
    }

    private Field field(String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    /** Null unless the class has the judge's name and fields for a node. */
    static Nodes of(Class<?> type) {
        try {
            if (type.getName().endsWith("ListNode")) {
                return new Nodes(type, "next");
            }
            return type.getName().endsWith("TreeNode") ? new Nodes(type, "left", "right") : null;
        } catch (NoSuchFieldException other) {
            return null;
        }
    }

    static void forget() {
        lastTree = List.of();
    }

    /** The first node of a list of values, or the last tree's node with one value. */
    Object build(Object given) throws ReflectiveOperationException, Values.Unfit {
        if (!(given instanceof List)) {
            Object wanted = Values.convert(given, value.getType());
            for (Object node : lastTree) {
                if (type.isInstance(node) && value.get(node).equals(wanted)) {
                    return node;
                }
            }
            throw new Values.Unfit("cannot-hold\nnamed " + type.getSimpleName() + "\nliteral " + given);
        }
        Constructor<?> constructor = constructor();
        Object[] arguments = new Object[constructor.getParameterCount()];
        // An inner class takes its outer instance first, and needs none to hold a value.
        int place = List.of(constructor.getParameterTypes()).indexOf(value.getType());
        List<Object> nodes = new ArrayList<>();
        for (Object item : (List<?>) given) {
            Object node = null;
            if (item != null) {
                Object number = Values.convert(item, value.getType());
                if (place >= 0) {
                    arguments[place] = number;
                }
                node = constructor.newInstance(arguments);
                value.set(node, number);
            }
            nodes.add(node);
        }
        int child = 1;
        for (Object node : nodes) {
            for (int link = 0; node != null && link < links.length && child < nodes.size(); link++) {
                links[link].set(node, nodes.get(child++));
            }
        }
        if (links.length == 2) {
            lastTree = nodes;
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    private Constructor<?> constructor() {
        Constructor<?> shortest = type.getDeclaredConstructors()[0];
        for (Constructor<?> other : type.getDeclaredConstructors()) {
            shortest = other.getParameterCount() < shortest.getParameterCount() ? other : shortest;
        }
        shortest.setAccessible(true);
        return shortest;
    }

    void write(Object first, ByteArrayOutputStream out) throws IllegalAccessException {
        List<Object> nodes = new ArrayList<>(List.of(first));
        Map<Object, Integer> places = new IdentityHashMap<>(Map.of(first, 0));
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        for (int index = 0; index < nodes.size(); index++) {
            Values.write(value.get(nodes.get(index)), body, Values.DEEPEST);
            for (Field link : links) {
                Object linked = link.get(nodes.get(index));
                if (linked != null && places.putIfAbsent(linked, nodes.size()) == null) {
                    nodes.add(linked);
                }
                Values.line("i" + places.getOrDefault(linked, -1), body);
            }
        }
        Values.line((links.length == 1 ? "k" : "t") + nodes.size(), out);
        out.writeBytes(body.toByteArray());
    }
}
