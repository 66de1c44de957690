package puzzlebench;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Reads tagged values, gives them the types of a method's parameters, and writes its result. */
final class Values {
    /** How deeply a result's lists are followed. */
    static final int DEEPEST = 50;

    private final byte[] bytes;
    private int at;

    /** A method cannot take these arguments. The message is in the codes of wire.rs. */
    static final class Unfit extends Exception {
        private static final long serialVersionUID = 1;

        Unfit(String why) {
            super(why, null, false, false);
        }
    }

    private Values(byte[] bytes) {
        this.bytes = bytes;
    }

    static List<Object> read(byte[] bytes) {
        Values reader = new Values(bytes);
        List<Object> values = new ArrayList<>();
        while (reader.at < bytes.length) {
            values.add(reader.next());
        }
        return values;
    }

    private Object next() {
        byte tag = bytes[at++];
        int start = at;
        while (bytes[at++] != '\n') {
            continue;
        }
        String rest = new String(bytes, start, at - 1 - start, StandardCharsets.ISO_8859_1);
        switch (tag) {
            case 'i':
                return Long.valueOf(rest);
            case 'f':
                return Double.valueOf(rest);
            case 'b':
                return rest.equals("1");
            case 'n':
                return null;
            case 's':
                int length = Integer.parseInt(rest);
                at += length;
                return new String(bytes, at - length, length, StandardCharsets.UTF_8);
            default:
                List<Object> items = new ArrayList<>();
                for (int left = Integer.parseInt(rest); left > 0; left--) {
                    items.add(next());
                }
                return items;
        }
    }

    private static Class<?> erased(Type type) {
        if (type instanceof ParameterizedType) {
            return erased(((ParameterizedType) type).getRawType());
        } else if (type instanceof WildcardType) {
            return erased(((WildcardType) type).getUpperBounds()[0]);
        } else if (type instanceof GenericArrayType) {
            Class<?> item = erased(((GenericArrayType) type).getGenericComponentType());
            return Array.newInstance(item, 0).getClass();
        }
        return type instanceof Class ? (Class<?>) type : Object.class;
    }

    static Object[] convert(List<?> values, Type[] types) throws ReflectiveOperationException, Unfit {
        Object[] arguments = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            arguments[index] = convert(values.get(index), types[index]);
        }
        return arguments;
    }

    static Object convert(Object value, Type type) throws ReflectiveOperationException, Unfit {
        if (type instanceof WildcardType) {
            return convert(value, ((WildcardType) type).getUpperBounds()[0]);
        }
        Class<?> raw = erased(type);
        Nodes nodes = raw.isPrimitive() ? null : Nodes.of(raw);
        if (nodes != null) {
            return nodes.build(value);
        }
        Object converted = value instanceof List
                ? list((List<?>) value, type, raw)
                : value == null ? null : scalar(value, raw);
        if (converted == null) {
            String what = value instanceof List
                    ? "list"
                    : value instanceof String ? "string" : "literal " + value;
            throw new Unfit("cannot-hold\nnamed " + raw.getSimpleName() + "\n" + what);
        }
        return converted;
    }

    private static Object list(List<?> items, Type type, Class<?> raw)
            throws ReflectiveOperationException, Unfit {
        if (raw.isArray()) {
            Type itemType = type instanceof GenericArrayType
                    ? ((GenericArrayType) type).getGenericComponentType()
                    : raw.getComponentType();
            Object array = Array.newInstance(raw.getComponentType(), items.size());
            for (int index = 0; index < items.size(); index++) {
                Array.set(array, index, convert(items.get(index), itemType));
            }
            return array;
        }
        Type itemType = type instanceof ParameterizedType
                ? ((ParameterizedType) type).getActualTypeArguments()[0]
                : Object.class;
        List<Object> list = new ArrayList<>(items.size());
        for (Object item : items) {
            list.add(convert(item, itemType));
        }
        if (raw == java.util.stream.Stream.class) {
            return list.stream();
        }
        return raw.isInstance(list) ? list : null;
    }

    private static Object scalar(Object value, Class<?> type) {
        if (type.isInstance(value)) {
            return value;
        } else if (type == String.class) {
            return value.toString();
        } else if (value instanceof Long && (type == int.class || type == Integer.class)) {
            long number = (Long) value;
            return number == (int) number ? Integer.valueOf((int) number) : null;
        } else if (value instanceof Long && (type == short.class || type == Short.class)) {
            long number = (Long) value;
            return number == (short) number ? Short.valueOf((short) number) : null;
        } else if (value instanceof Long && type == BigInteger.class) {
            return BigInteger.valueOf((Long) value);
        } else if (value instanceof Number && (type == double.class || type == Double.class)) {
            return ((Number) value).doubleValue();
        } else if (value instanceof Number && (type == float.class || type == Float.class)) {
            return ((Number) value).floatValue();
        } else if (value instanceof String && (type == char.class || type == Character.class)) {
            String text = (String) value;
            return text.length() == 1 ? Character.valueOf(text.charAt(0)) : null;
        } else if (value instanceof String && type == char[].class) {
            return ((String) value).toCharArray();
        }
        boolean unboxes = value instanceof Long && type == long.class
                || value instanceof Boolean && type == boolean.class;
        return unboxes ? value : null;
    }

    static void write(Object value, ByteArrayOutputStream out, int depth)
            throws IllegalAccessException {
        if (value instanceof Double || value instanceof Float || value instanceof BigDecimal) {
            line("f" + value, out);
        } else if (value instanceof Number) {
            line("i" + value, out);
        } else if (value instanceof Boolean) {
            line((Boolean) value ? "b1" : "b0", out);
        } else if (value instanceof Collection && depth < DEEPEST) {
            write(((Collection<?>) value).toArray(), out, depth);
        } else if (value != null && value.getClass().isArray() && depth < DEEPEST) {
            line("l" + Array.getLength(value), out);
            for (int index = 0; index < Array.getLength(value); index++) {
                write(Array.get(value, index), out, depth + 1);
            }
        } else if (value != null && depth < DEEPEST && Nodes.of(value.getClass()) != null) {
            Nodes.of(value.getClass()).write(value, out);
        } else {
            byte[] text = String.valueOf(value).getBytes(StandardCharsets.UTF_8);
            boolean isText = value instanceof CharSequence || value instanceof Character;
            line((isText ? "s" : "o") + text.length, out);
            out.writeBytes(text);
        }
    }

    static void line(String line, ByteArrayOutputStream out) {
        out.writeBytes(line.getBytes(StandardCharsets.ISO_8859_1));
        out.write('\n');
    }
}
