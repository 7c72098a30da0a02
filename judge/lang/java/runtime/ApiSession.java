import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;

/** Stands between a solution and a problem's hidden API, and counts the calls. */
public final class ApiSession {
    /** Ends the case. A solution that catches it fails all the same. */
    static final class Stop extends Error {
        /** The judge's name for the failure. */
        final String kind;

        Stop(String kind, String message) {
            super(message);
            this.kind = kind;
        }
    }

    /** The one that the solution's calls go to. */
    private static ApiSession current;

    private final Map<String, Method> methods = new HashMap<>();
    private final Map<String, Integer> calls = new HashMap<>();
    private final Object api;
    private Stop stop;

    ApiSession(Constructor<?> constructor, Object... inputs) throws ReflectiveOperationException {
        current = this;
        for (Method method : constructor.getDeclaringClass().getDeclaredMethods()) {
            method.setAccessible(true);
            methods.put(method.getName(), method);
        }
        constructor.setAccessible(true);
        try {
            api = constructor.newInstance(inputs);
        } catch (InvocationTargetException error) {
            throw new Stop("api-failed", "its constructor threw " + error.getCause());
        }
    }

    /** `limit` is 0 for none. */
    public static Object call(String name, int limit, Object... arguments) {
        if (limit > 0 && current.calls.merge(name, 1, Integer::sum) > limit) {
            current.fail("too-many-calls", "It called " + name + " more than " + limit +
                                               " times, which is the limit.");
        }
        for (Object argument : arguments) {
            if (argument == null) {
                current.fail("api-misused", name + " was passed null.");
            }
        }
        try {
            return current.methods.get(name).invoke(current.api, arguments);
        } catch (ReflectiveOperationException | IllegalArgumentException error) {
            Throwable cause = error.getCause();
            if (cause instanceof VirtualMachineError) { // the solution has used up stack or heap
                throw (VirtualMachineError)cause;
            }
            if (cause instanceof IllegalArgumentException) {
                current.fail("api-misused", name + " refused the call: " + cause.getMessage());
            }
            return current.fail("api-failed", name + " threw " + (cause != null ? cause : error));
        }
    }

    private Object fail(String kind, String message) {
        stop = stop != null ? stop : new Stop(kind, message);
        throw stop;
    }

    /** Throws again what the solution may have caught. */
    void finish() {
        current = null;
        if (stop != null) {
            throw stop;
        }
    }
}
