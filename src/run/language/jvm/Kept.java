package puzzlebench;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;

/**
 * Runs a program many times in one virtual machine: {@code Kept CLASSES MAIN ARGUMENT...}.
 *
 * <p>Each run gets its classes from a new loader, new standard streams and a new main thread. It
 * ends as a process would: at {@code System.exit} or with its last thread, after its shutdown hooks.
 * {@link Redirect} leads the program to the public members here.
 */
public final class Kept extends ThreadGroup {
    /** The run's own descriptor for standard input, which it may close. */
    public static FileDescriptor in;
    /** The same for standard output. */
    public static FileDescriptor out;
    /** The same for standard error. */
    public static FileDescriptor err;

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final Error EXITED = new Error("the program has called System.exit");
    /** How long its threads get to unwind after {@code System.exit}, in milliseconds. */
    private static final long UNWINDING = 20;
    private static Kept program;

    private final List<Closeable> files = new ArrayList<>();
    private volatile boolean hasEnded;
    private volatile int status;
    private volatile long processorTime;

    private Kept() {
        super("main");
    }

    /** Serves requests until the checker closes their pipe. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Classes classes = new Classes(Paths.get(arguments[0]));
        classes.edit(Redirect::apply);
        Locale locale = Locale.getDefault();
        Properties properties = System.getProperties();
        program = new Kept();
        try (Channel channel = new Channel()) {
            channel.respond("ready", 0, new byte[0]);
            while (channel.receive()) {
                String[] words = Arrays.copyOfRange(arguments, 2, arguments.length);
                String[] given = new String(channel.takeBody(), StandardCharsets.UTF_8).split("\0", -1);
                System.arraycopy(given, 0, words, words.length - given.length + 1, given.length - 1);
                System.setProperties((Properties) properties.clone());
                Locale.setDefault(locale);
                Thread.setDefaultUncaughtExceptionHandler(null);
                long spent = program.run(classes.newLoader(), arguments[1], words);
                byte[] status = Integer.toString(program.status).getBytes(StandardCharsets.UTF_8);
                channel.respond("exited", spent, status);
            }
        }
    }

    /** Takes the place of {@code System.exit}. What the unwinding then prints does not get out. */
    public static void exit(int status) {
        program.end(status);
        throw EXITED;
    }

    /** Returns the nanoseconds that it took. */
    private long run(ClassLoader loader, String mainClass, String[] words)
            throws IOException, InterruptedException {
        openStreams();
        hasEnded = false;
        status = 0;
        long threads = THREADS.getTotalStartedThreadCount();
        long clock = System.nanoTime();
        Thread main = new Thread(this, () -> callMain(loader, mainClass, words), "main");
        main.setContextClassLoader(loader);
        main.start();
        for (Thread thread = main; thread != null && !hasEnded; thread = liveThread(false)) {
            thread.join(UNWINDING);
        }
        end(status);
        for (Thread thread = liveThread(true); thread != null; thread = liveThread(true)) {
            thread.join(UNWINDING);
            // No thread can be stopped.
            if (thread.isAlive()) {
                Runtime.getRuntime().halt(status);
            }
        }
        // Work on a thread of the program's own shows only on the clock.
        boolean isAlone = THREADS.getTotalStartedThreadCount() == threads + 1;
        return isAlone ? processorTime : System.nanoTime() - clock;
    }

    private void openStreams() throws IOException {
        FileInputStream input = new FileInputStream("/dev/fd/0");
        FileOutputStream output = new FileOutputStream("/dev/fd/1", true);
        FileOutputStream errors = new FileOutputStream("/dev/fd/2", true);
        files.addAll(List.of(input, output, errors));
        in = input.getFD();
        out = output.getFD();
        err = errors.getFD();
        System.setIn(new BufferedInputStream(input));
        System.setOut(printer(output));
        System.setErr(printer(errors));
    }

    /** As the runtime makes its own: a single byte waits for the end of its line. */
    private static PrintStream printer(FileOutputStream file) {
        return new PrintStream(new BufferedOutputStream(file, 128), true, StandardCharsets.UTF_8);
    }

    private void callMain(ClassLoader loader, String mainClass, String[] words) {
        try {
            Class<?> type = loader.loadClass(mainClass);
            Method main = mainMethod(type);
            main.setAccessible(true);
            Object owner = Modifier.isStatic(main.getModifiers()) ? null : Classes.instance(type);
            main.invoke(owner, main.getParameterCount() == 0 ? new Object[0] : new Object[] {words});
        } catch (InvocationTargetException wrapper) {
            crash(wrapper.getCause());
        } catch (ReflectiveOperationException | Values.Unfit | Error error) {
            crash(error);
        } finally {
            processorTime = THREADS.getCurrentThreadCpuTime();
        }
    }

    private static Method mainMethod(Class<?> type) throws NoSuchMethodException {
        try {
            return type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            return type.getDeclaredMethod("main");
        }
    }

    private void crash(Throwable error) {
        if (!hasEnded) {
            status = 1;
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, error);
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        if (!hasEnded) {
            super.uncaughtException(thread, error);
        }
    }

    private Thread liveThread(boolean mayBeDaemon) {
        Thread[] threads = new Thread[activeCount() + 8];
        for (int index = enumerate(threads) - 1; index >= 0; index--) {
            if (mayBeDaemon || !threads[index].isDaemon()) {
                return threads[index];
            }
        }
        return null;
    }

    private void end(int code) {
        synchronized (files) {
            if (hasEnded) {
                return;
            }
            try {
                runShutdownHooks();
                for (Closeable file : files) {
                    file.close();
                }
            } catch (IOException | InterruptedException | ReflectiveOperationException error) {
                Runtime.getRuntime().exit(code);
            }
            files.clear();
            status = code & 255;
            hasEnded = true;
        }
    }

    private static void runShutdownHooks() throws InterruptedException, ReflectiveOperationException {
        Field field = Class.forName("java.lang.ApplicationShutdownHooks").getDeclaredField("hooks");
        field.setAccessible(true);
        for (Object key : ((Map<?, ?>) field.get(null)).keySet().toArray()) {
            Thread hook = (Thread) key;
            Runtime.getRuntime().removeShutdownHook(hook);
            hook.start();
            hook.join();
        }
    }
}
