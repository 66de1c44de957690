package puzzlebench;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Requests come on descriptor 3 and responses go to 4; wire.rs describes both. */
final class Channel implements Closeable {
    private final DataInputStream requests;
    private final OutputStream responses;
    private int function;
    private byte[] body;

    Channel() throws IOException {
        requests = new DataInputStream(new BufferedInputStream(new FileInputStream("/dev/fd/3")));
        responses = new FileOutputStream("/dev/fd/4");
    }

    /** Waits for a request. There is none once the checker has closed its end. */
    boolean receive() throws IOException {
        StringBuilder header = new StringBuilder();
        for (int next = requests.read(); next >= 0 && next != '\n'; next = requests.read()) {
            header.append((char) next);
        }
        if (header.length() == 0) {
            return false;
        }
        String[] fields = header.toString().split(" ");
        function = Integer.parseInt(fields[0]);
        body = new byte[Integer.parseInt(fields[1])];
        requests.readFully(body);
        return true;
    }

    int function() {
        return function;
    }

    /** The request's bytes, which then no longer count as the solution's memory. */
    byte[] takeBody() {
        byte[] taken = body;
        body = null;
        return taken;
    }

    void respond(String kind, long nanoseconds, byte[] bytes) throws IOException {
        System.out.flush();
        ByteArrayOutputStream frame = new ByteArrayOutputStream();
        String header = kind + " " + nanoseconds + " " + bytes.length + "\n";
        frame.write(header.getBytes(StandardCharsets.UTF_8));
        frame.write(bytes);
        frame.writeTo(responses);
    }

    @Override
    public void close() throws IOException {
        requests.close();
        responses.close();
    }
}
