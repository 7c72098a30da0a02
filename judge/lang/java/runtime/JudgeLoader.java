import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Defines a solution's classes afresh. Its own ListNode or Pair comes before the runtime's. */
final class JudgeLoader extends ClassLoader {
    final List<Class<?>> defined = new ArrayList<>();
    private final Map<String, byte[]> classes;

    JudgeLoader(Map<String, byte[]> classes) {
        this.classes = classes;
        setDefaultAssertionStatus(true);
    }

    static Map<String, byte[]> readClasses(File folder) throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        for (File file : folder.listFiles()) {
            if (file.getName().endsWith(".class")) {
                classes.put(file.getName().replace(".class", ""),
                            Files.readAllBytes(file.toPath()));
            }
        }
        return classes;
    }

    /** A new loader, which has loaded and verified what this one has, and initialised nothing. */
    JudgeLoader withSameClassesLoaded() throws ClassNotFoundException {
        JudgeLoader fresh = new JudgeLoader(classes);
        for (Class<?> type : defined) {
            fresh.loadClass(type.getName()).getDeclaredMethods(); // which links it
        }
        return fresh;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            return super.loadClass(name, resolve);
        }
        if (findLoadedClass(name) == null) {
            defined.add(defineClass(name, bytes, 0, bytes.length));
        }
        return findLoadedClass(name);
    }
}
