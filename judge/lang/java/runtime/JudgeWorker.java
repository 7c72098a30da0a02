import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Keeps a JVM warm for one solution: JudgeWorker ENTRY STACK_MB MEMORY_MB
 *
 * A JVM cannot fork, so each case gets a fresh class loader, and one that leaves a trace in the JVM
 * asks the judge for a new one. run/protocol.h describes the protocol.
 */
final class JudgeWorker {
    private static final PrintStream OUT = buffered(FileDescriptor.out);
    private static final PrintStream ERR = buffered(FileDescriptor.err);
    private static final byte[] READY = new JudgeFrame('R').bytes();
    private static final byte[] ENDED = new JudgeFrame('E').bytes();
    private static final byte[] ENDED_UNCLEAN = new JudgeFrame('E').field("restart", 1).bytes();

    private static PrintStream buffered(FileDescriptor descriptor) {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(descriptor)), false,
                               StandardCharsets.UTF_8);
    }

    static void flushPrinted() {
        OUT.flush();
        ERR.flush();
    }

    private static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
        Constructor<FileDescriptor> constructor =
            FileDescriptor.class.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        return constructor.newInstance(number);
    }

    /** What a case could change outside its own classes. */
    private static List<Object> sharedState() {
        return Arrays.asList(Thread.currentThread().getThreadGroup().getParent().activeCount(),
                             new HashMap<>(System.getProperties()), System.in, System.out,
                             System.err, OUT.checkError(), ERR.checkError(), Locale.getDefault());
    }

    public static void main(String[] arguments) throws Exception {
        File entry = new File(arguments[0]);
        Map<String, byte[]> classes = JudgeLoader.readClasses(entry);
        List<String> interfaceLines = Files.readAllLines(new File(entry, "interface").toPath());
        DataInputStream requests =
            new DataInputStream(new BufferedInputStream(new FileInputStream(descriptor(3))));
        OutputStream answers = new FileOutputStream(descriptor(4));
        JudgeWriter writer = new JudgeWriter(answers);
        OutputStream status = new FileOutputStream(descriptor(5));
        System.setOut(OUT);
        System.setErr(ERR);
        JudgeCase.prepare();
        JudgeCounters.prepare(answers);
        List<Object> clean = sharedState();
        while (true) {
            status.write(READY);
            JudgeCase test = new JudgeCase();
            test.request = new JudgeRequest(requests);
            test.memoryLimit = Long.parseLong(arguments[2]) << 20;
            test.interfaceLines = interfaceLines;
            test.loader = new JudgeLoader(classes);
            test.writer = writer;
            Thread thread = new Thread(null, test, "solution", Long.parseLong(arguments[1]) << 20);
            thread.start();
            thread.join();
            status.write(clean.equals(sharedState()) ? ENDED : ENDED_UNCLEAN);
        }
    }
}
