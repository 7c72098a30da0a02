import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.CompilationMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;

/**
 * The CPU time of a case: of the thread that made this object, and of all that are started later.
 *
 * A thread that has ended cannot be asked. So once there are other threads, their time is what the
 * process has used, less the JVM's own compiling and collecting. That is good to about 10 ms.
 */
final class JudgeClock {
    private static final ThreadMXBean THREADS = (ThreadMXBean)ManagementFactory.getThreadMXBean();
    private static final OperatingSystemMXBean SYSTEM =
        (OperatingSystemMXBean)ManagementFactory.getOperatingSystemMXBean();
    private static final CompilationMXBean COMPILER = ManagementFactory.getCompilationMXBean();
    private static final List<GarbageCollectorMXBean> COLLECTORS =
        ManagementFactory.getGarbageCollectorMXBeans();

    private final long threadsBefore = THREADS.getTotalStartedThreadCount();
    private final long othersBefore = otherThreadsNs();
    private long othersNs;

    private static long otherThreadsNs() {
        long jvmMs = COMPILER.getTotalCompilationTime();
        for (GarbageCollectorMXBean collector : COLLECTORS) {
            jvmMs += collector.getCollectionTime();
        }
        return SYSTEM.getProcessCpuTime() - jvmMs * 1_000_000 - THREADS.getCurrentThreadCpuTime();
    }

    /** What the calling thread has allocated. */
    static long allocatedBytes() {
        return THREADS.getThreadAllocatedBytes(Thread.currentThread().getId());
    }

    boolean hasOtherThreads() { return THREADS.getTotalStartedThreadCount() != threadsBefore; }

    /** Never less than it was before. */
    long cpuNs() {
        if (hasOtherThreads()) {
            othersNs = Math.max(othersNs, otherThreadsNs() - othersBefore);
        }
        return THREADS.getCurrentThreadCpuTime() + othersNs;
    }
}
