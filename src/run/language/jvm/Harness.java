package puzzlebench;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.nio.file.Paths;
import java.util.List;

/**
 * Calls a Java or Kotlin solution for the checker: {@code Harness CLASSES OWNER#METHOD...}.
 *
 * <p>Calls run on the main thread, so the stack is as deep as the judge's. Requests come on
 * descriptor 3 and responses go to 4; wire.rs describes both.
 */
public final class Harness {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final Classes classes;
    private final OutputStream responses;

    private Harness(Classes classes, OutputStream responses) {
        this.classes = classes;
        this.responses = responses;
    }

    /** Serves requests until the checker closes their pipe. */
    public static void main(String[] arguments) throws IOException {
        try (InputStream pipe = new FileInputStream("/dev/fd/3");
                OutputStream responses = new FileOutputStream("/dev/fd/4")) {
            DataInputStream requests = new DataInputStream(new BufferedInputStream(pipe));
            Harness harness = new Harness(new Classes(Paths.get(arguments[0])), responses);
            harness.respond("ready", 0, new byte[0]);
            for (String header = line(requests); !header.isEmpty(); header = line(requests)) {
                String[] fields = header.split(" ");
                byte[] body = new byte[Integer.parseInt(fields[1])];
                requests.readFully(body);
                harness.serve(arguments[1 + Integer.parseInt(fields[0])], Values.read(body));
            }
        }
    }

    private static String line(InputStream input) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = input.read(); next >= 0 && next != '\n'; next = input.read()) {
            line.append((char) next);
        }
        return line.toString();
    }

    private void serve(String entry, List<Object> values) throws IOException {
        PrintStream out = System.out;
        InputStream in = System.in;
        try {
            call(entry, values);
        } catch (Values.Unfit unfit) {
            respond("unfit", 0, unfit.getMessage().getBytes(StandardCharsets.UTF_8));
        } catch (InvocationTargetException wrapper) {
            threw(wrapper.getCause());
        } catch (ReflectiveOperationException | RuntimeException | Error error) {
            threw(error);
        } finally {
            System.setOut(out);
            System.setIn(in);
        }
    }

    private void call(String entry, List<Object> values)
            throws IOException, ReflectiveOperationException, Values.Unfit {
        Values.Unfit refusal = new Values.Unfit("no-method");
        for (Method method : classes.methods(entry, values.size())) {
            Type[] types = method.getGenericParameterTypes();
            Object[] arguments = new Object[types.length];
            try {
                for (int index = 0; index < types.length; index++) {
                    arguments[index] = Values.convert(values.get(index), types[index]);
                }
            } catch (Values.Unfit unfit) {
                refusal = unfit;
                continue;
            }
            values.clear();
            invoke(method, arguments);
            return;
        }
        throw refusal;
    }

    private void invoke(Method method, Object[] arguments)
            throws IOException, ReflectiveOperationException, Values.Unfit {
        long threads = THREADS.getTotalStartedThreadCount();
        long clock = System.nanoTime();
        long processor = THREADS.getCurrentThreadCpuTime();
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        Object owner = isStatic ? null : Classes.instance(method.getDeclaringClass());
        Object result = method.invoke(owner, arguments);
        // Work on a thread of the solution's own shows only on the clock.
        long spent = threads == THREADS.getTotalStartedThreadCount()
                ? THREADS.getCurrentThreadCpuTime() - processor
                : System.nanoTime() - clock;
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        Values.write(result, body, 0);
        respond("value", spent, body.toByteArray());
    }

    private void threw(Throwable error) throws IOException {
        // What the solution's static fields hold may be all the memory there is.
        classes.forget();
        StringWriter trace = new StringWriter().append("Exception in thread \"main\" ");
        error.printStackTrace(new PrintWriter(trace));
        respond("threw", 0, trace.toString().getBytes(StandardCharsets.UTF_8));
    }

    private void respond(String kind, long nanoseconds, byte[] body) throws IOException {
        System.out.flush();
        ByteArrayOutputStream frame = new ByteArrayOutputStream();
        String header = kind + " " + nanoseconds + " " + body.length + "\n";
        frame.write(header.getBytes(StandardCharsets.UTF_8));
        frame.write(body);
        frame.writeTo(responses);
    }
}
