package puzzlebench;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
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
    private static final boolean IS_DESIGN = System.getenv("PUZZLEBENCH_CALLS") != null;
    private static final String CHANGED = System.getenv("PUZZLEBENCH_CHANGED");

    private final Classes classes;
    private final Channel channel;

    private Harness(Classes classes, Channel channel) {
        this.classes = classes;
        this.channel = channel;
    }

    /** Serves requests until the checker closes their pipe. */
    public static void main(String[] arguments) throws IOException {
        try (Channel channel = new Channel()) {
            Harness harness = new Harness(new Classes(Paths.get(arguments[0])), channel);
            channel.respond("ready", 0, new byte[0]);
            while (channel.receive()) {
                harness.serve(arguments[1 + channel.function()], Values.read(channel.takeBody()));
            }
        }
    }

    private void serve(String entry, List<Object> values) throws IOException {
        PrintStream out = System.out;
        InputStream in = System.in;
        try {
            if (IS_DESIGN) {
                callMethods(entry, values);
            } else {
                call(entry, values);
            }
        } catch (Values.Unfit unfit) {
            channel.respond("unfit", 0, unfit.getMessage().getBytes(StandardCharsets.UTF_8));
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
            Object[] arguments;
            try {
                arguments = Values.convert(values, method.getGenericParameterTypes());
            } catch (Values.Unfit unfit) {
                refusal = unfit;
                continue;
            }
            values.clear();
            Nodes.forget();
            respond(() -> {
                boolean isStatic = Modifier.isStatic(method.getModifiers());
                Object owner = isStatic ? null : Classes.instance(method.getDeclaringClass());
                Object result = method.invoke(owner, arguments);
                return CHANGED == null
                        ? result
                        : new Object[] {result, arguments[Integer.parseInt(CHANGED)]};
            });
            return;
        }
        throw refusal;
    }

    private void callMethods(String entry, List<Object> values)
            throws IOException, ReflectiveOperationException, Values.Unfit {
        Class<?> type = classes.named(entry.substring(entry.indexOf('#') + 1));
        List<?> calls = (List<?>) values.remove(values.size() - 1);
        Constructor<?> constructor = taking(type.getDeclaredConstructors(), null, values.size());
        Object[] first = Values.convert(values, constructor.getGenericParameterTypes());
        Method[] declared = type.getDeclaredMethods();
        Method[] methods = new Method[calls.size()];
        Object[][] arguments = new Object[calls.size()][];
        for (int index = 0; index < methods.length; index++) {
            List<?> row = (List<?>) calls.set(index, null);
            methods[index] = taking(declared, (String) row.get(0), row.size() - 1);
            Type[] types = methods[index].getGenericParameterTypes();
            arguments[index] = Values.convert(row.subList(1, row.size()), types);
        }
        respond(() -> {
            Object instance = constructor.newInstance(first);
            ByteArrayOutputStream results = new ByteArrayOutputStream();
            Values.line("l" + methods.length, results);
            for (int index = 0; index < methods.length; index++) {
                Values.write(methods[index].invoke(instance, arguments[index]), results, 0);
            }
            return results;
        });
    }

    /** One with so many parameters, and with this name if one is given. A public one comes first. */
    private static <T extends Executable> T taking(T[] all, String name, int arity)
            throws Values.Unfit {
        T found = null;
        for (T each : all) {
            boolean isNamed = name == null || each.getName().equals(name);
            boolean isBetter = found == null || Modifier.isPublic(each.getModifiers());
            if (each.getParameterCount() == arity && isNamed && isBetter && !each.isSynthetic()) {
                found = each;
            }
        }
        if (found == null) {
            throw new Values.Unfit(name == null ? "no-method" : "lacks-method\n" + name);
        }
        found.setAccessible(true);
        return found;
    }

    private interface Work {
        Object run() throws ReflectiveOperationException, Values.Unfit;
    }

    private void respond(Work work) throws IOException, ReflectiveOperationException, Values.Unfit {
        long threads = THREADS.getTotalStartedThreadCount();
        long clock = System.nanoTime();
        long processor = THREADS.getCurrentThreadCpuTime();
        Object result = work.run();
        // Work on a thread of the solution's own shows only on the clock.
        long spent = threads == THREADS.getTotalStartedThreadCount()
                ? THREADS.getCurrentThreadCpuTime() - processor
                : System.nanoTime() - clock;
        ByteArrayOutputStream body =
                IS_DESIGN ? (ByteArrayOutputStream) result : new ByteArrayOutputStream();
        if (!IS_DESIGN) {
            Values.write(result, body, 0);
        }
        channel.respond("value", spent, body.toByteArray());
    }

    private void threw(Throwable error) throws IOException {
        // What the solution's static fields hold may be all the memory there is.
        classes.forget();
        StringWriter trace = new StringWriter().append("Exception in thread \"main\" ");
        error.printStackTrace(new PrintWriter(trace));
        channel.respond("threw", 0, trace.toString().getBytes(StandardCharsets.UTF_8));
    }
}
