import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * What lang/java/java_counters.h makes a solution call. It sends the profile records of
 * run/protocol.h as it goes, so that a solution that is stopped has still told what it did.
 */
public final class JudgeCounters {
    private static final int SIZE = Integer.getInteger("judge.counters", 0);
    private static final int REPORT_PERIOD_MS = 20;
    /** The case's own thread needs no atomic addition, which takes several times as long. */
    private static final long[] RUNS = new long[SIZE];
    private static final AtomicLongArray RUNS_ON_OTHER_THREADS = new AtomicLongArray(SIZE);

    private static OutputStream channel;
    private static Thread caseThread;

    public static void count(int counter) {
        if (Thread.currentThread() == caseThread) {
            RUNS[counter]++;
        } else {
            RUNS_ON_OTHER_THREADS.incrementAndGet(counter);
        }
    }

    static void prepare(OutputStream answers) {
        channel = answers;
        if (SIZE > 0) {
            Thread reporter = new Thread(JudgeCounters::reportForEver);
            reporter.setDaemon(true);
            reporter.start();
            Runtime.getRuntime().addShutdownHook(new Thread(JudgeCounters::finish));
        }
    }

    static synchronized void start() {
        Arrays.fill(RUNS, 0);
        for (int i = 0; i < SIZE; i++) {
            RUNS_ON_OTHER_THREADS.set(i, 0);
        }
        JudgeLibrary.steps = 0;
        caseThread = SIZE > 0 ? Thread.currentThread() : null;
    }

    static synchronized void finish() {
        report();
        caseThread = null;
    }

    private static void reportForEver() {
        while (true) {
            try {
                Thread.sleep(REPORT_PERIOD_MS);
                report();
            } catch (InterruptedException | OutOfMemoryError error) {
                continue; // the solution's doing, and the next report may go through
            }
        }
    }

    private static synchronized void report() {
        if (caseThread == null) {
            return;
        }
        JudgeFrame records = new JudgeFrame('P').record("library", JudgeLibrary.steps);
        for (int i = 0; i < SIZE; i++) {
            long runs = RUNS[i] + RUNS_ON_OTHER_THREADS.get(i);
            if (runs > 0) {
                records.record("count", i, runs);
            }
        }
        try {
            synchronized (channel) {
                channel.write(records.bytes());
            }
        } catch (IOException error) {
            Runtime.getRuntime().halt(1);
        }
    }
}
