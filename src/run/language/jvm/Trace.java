package puzzlebench;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;

/**
 * The calls that a traced source makes. trace.rs describes the counts. An operand comes back as it
 * went in, with its own type.
 */
public final class Trace {
    private static final LongBuffer COUNTS = map();
    private static final double[] REALS = new double[COUNTS.capacity()];
    private static final long[] WHOLES = new long[COUNTS.capacity()];

    private Trace() {}

    private static LongBuffer map() {
        try (RandomAccessFile file = new RandomAccessFile(System.getenv("PUZZLEBENCH_TRACE"), "rw")) {
            return file.getChannel()
                    .map(FileChannel.MapMode.READ_WRITE, 0, file.length())
                    .order(ByteOrder.nativeOrder())
                    .asLongBuffer();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static boolean count(int site, int outcome) {
        COUNTS.put(5 * site + outcome, COUNTS.get(5 * site + outcome) + 1);
        return true;
    }

    /** Counts a visit to a spot of a switched source, and says whether the chosen edit is there. */
    public static boolean isChosen(int spot) {
        count(spot, 1);
        if (COUNTS.get(5 * spot + 1) > COUNTS.get(2)) {
            throw new Error("this run has gone on too long");
        }
        return spot == COUNTS.get(0);
    }

    public static long choice() {
        return COUNTS.get(1);
    }

    /** The left operand has side 0, and the right one, which ends the comparison, side 1. */
    private static void note(int site, int side, double real, long whole) {
        double left = REALS[site];
        if (side == 0) {
            REALS[site] = real;
            WHOLES[site] = whole;
        } else if (!Double.isNaN(left) && !Double.isNaN(real)) {
            int order = left == real ? Long.compare(WHOLES[site], whole) : Double.compare(left, real);
            count(site, 1 + order);
            double closest = Math.abs((double) COUNTS.get(5 * site + 3) - COUNTS.get(5 * site + 4));
            if (order != 0 && (closest == 0 || Math.abs(left - real) < closest)) {
                COUNTS.put(5 * site + 3, WHOLES[site]).put(5 * site + 4, whole);
            }
        }
    }

    public static char operand(int site, int side, char value) {
        note(site, side, value, value);
        return value;
    }

    public static int operand(int site, int side, int value) {
        note(site, side, value, value);
        return value;
    }

    public static long operand(int site, int side, long value) {
        note(site, side, value, value);
        return value;
    }

    public static float operand(int site, int side, float value) {
        note(site, side, value, (long) value);
        return value;
    }

    public static double operand(int site, int side, double value) {
        note(site, side, value, (long) value);
        return value;
    }

    public static boolean operand(int site, int side, boolean value) {
        operand(site, side, value ? 1 : 0);
        return value;
    }

    public static <T> T operand(int site, int side, T value) {
        if (value instanceof Integer || value instanceof Long || value instanceof Double) {
            note(site, side, ((Number) value).doubleValue(), ((Number) value).longValue());
        } else if (value instanceof Character) {
            operand(site, side, ((Character) value).charValue());
        } else {
            note(site, side, Double.NaN, 0);
        }
        return value;
    }
}
