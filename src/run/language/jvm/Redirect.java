package puzzlebench;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Set;

/**
 * Makes a class take some static members from {@link Kept}. A reference in the constant pool names
 * its class by an index, so only that index changes, and no instruction does.
 */
final class Redirect {
    private static final Set<String> MEMBERS = Set.of(
            "java/lang/System.exit",
            "java/io/FileDescriptor.in",
            "java/io/FileDescriptor.out",
            "java/io/FileDescriptor.err");
    private static final byte[] TARGET = "puzzlebench/Kept".getBytes(StandardCharsets.UTF_8);
    private static final byte TEXT = 1;
    private static final byte CLASS = 7;
    private static final byte FIELD = 9;
    private static final byte METHOD = 10;
    /** The bytes that follow each tag. A text's are those of its length. */
    private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int COUNT_AT = 8;

    private final ByteBuffer file;
    /** Where each constant starts, or 0 for the second half of a wide one. */
    private final int[] starts;
    private int end = COUNT_AT + 2;

    private Redirect(byte[] bytes) {
        file = ByteBuffer.wrap(bytes.clone());
        starts = new int[file.getChar(COUNT_AT)];
        for (int index = 1; index < starts.length; index++) {
            byte tag = file.get(end);
            starts[index] = end;
            end += 1 + SIZES[tag] + (tag == TEXT ? file.getChar(end + 1) : 0);
            index += SIZES[tag] / 8;
        }
    }

    static byte[] apply(byte[] bytes) {
        return new Redirect(bytes).redirected();
    }

    private byte[] redirected() {
        char count = (char) starts.length;
        for (int at : starts) {
            if (at > 0 && (file.get(at) == FIELD || file.get(at) == METHOD)
                    && MEMBERS.contains(name(at + 1) + "." + name(at + 3))) {
                file.putChar(at + 1, (char) (count + 1));
            }
        }
        byte[] old = file.putChar(COUNT_AT, (char) (count + 2)).array();
        ByteBuffer edited = ByteBuffer.allocate(old.length + TARGET.length + 6).put(old, 0, end);
        edited.put(TEXT).putChar((char) TARGET.length).put(TARGET).put(CLASS).putChar(count);
        return edited.put(old, end, old.length - end).array();
    }

    /** The name of the class or the member whose index is at this place. */
    private String name(int place) {
        int text = starts[file.getChar(starts[file.getChar(place)] + 1)];
        return new String(file.array(), text + 3, file.getChar(text + 1), StandardCharsets.UTF_8);
    }
}
