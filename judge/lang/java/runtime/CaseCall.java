import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A call whose arguments are written as text, and built as the types that the method declares. */
final class CaseCall {
    interface Body {
        void run() throws Throwable;
    }

    private Executable target;
    Object[] arguments;

    private CaseCall(List<Executable> candidates, Object outer, String text)
        throws ReflectiveOperationException {
        List<?> values = CaseValues.parse(text);
        int skipped = outer == null ? 0 : 1;
        for (Executable candidate : candidates) {
            if (candidate.getParameterCount() != values.size() + skipped) {
                continue;
            }
            Type[] types = candidate.getGenericParameterTypes();
            arguments = new Object[candidate.getParameterCount()];
            Arrays.fill(arguments, outer);
            try {
                for (int i = 0; i < values.size(); i++) {
                    arguments[skipped + i] =
                        CaseValues.convert(values.get(i), types[types.length - values.size() + i]);
                }
            } catch (ClassCastException otherOverload) {
                continue;
            }
            target = candidate;
            target.setAccessible(true);
            return;
        }
        throw new NoSuchMethodException("nothing takes the arguments " + text);
    }

    /** With as much stack as the judge gives, and with `assert` in force. */
    static void runAsJudged(Body body) throws InterruptedException {
        CaseCall.class.getClassLoader().setDefaultAssertionStatus(true);
        Thread thread = new Thread(null, () -> {
            try {
                body.run();
            } catch (Throwable error) {
                (error instanceof InvocationTargetException ? error.getCause() : error)
                    .printStackTrace();
                System.exit(1);
            }
        }, "solution", 128 << 20);
        thread.start();
        thread.join();
    }

    static CaseCall ofConstructor(Class<?> type, String text) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        return new CaseCall(List.of(type.getDeclaredConstructors()),
                            isInner ? construct(type.getEnclosingClass(), "") : null, text);
    }

    Constructor<?> constructor() { return (Constructor<?>)target; }

    static Object construct(Class<?> type, String text) throws ReflectiveOperationException {
        CaseCall call = ofConstructor(type, text);
        return call.constructor().newInstance(call.arguments);
    }

    static CaseCall of(Object solution, String name, String text)
        throws ReflectiveOperationException {
        return new CaseCall(methodsCalled(solution, name), null, text);
    }

    private static List<Executable> methodsCalled(Object solution, String name) {
        List<Executable> methods = new ArrayList<>();
        for (Class<?> type = solution.getClass(); type != null; type = type.getSuperclass()) {
            methods.addAll(List.of(type.getDeclaredMethods()));
        }
        methods.removeIf(method -> !method.getName().equals(name));
        methods.sort((a, b) -> Boolean.compare(isPublic(b), isPublic(a)));
        return methods;
    }

    private static boolean isPublic(Executable method) {
        return Modifier.isPublic(method.getModifiers());
    }

    Object makeOn(Object solution) throws ReflectiveOperationException {
        return ((Method)target).invoke(solution, arguments);
    }

    /** Calls the method of that name that takes as many arguments, with these as they are. */
    static Object call(Object solution, String name, Object... arguments)
        throws ReflectiveOperationException {
        for (Executable method : methodsCalled(solution, name)) {
            if (method.getParameterCount() == arguments.length) {
                method.setAccessible(true);
                return ((Method)method).invoke(solution, arguments);
            }
        }
        throw new NoSuchMethodException(name);
    }

    /** Makes the call on each line, such as push(1), and prints its result. */
    static void makeEach(Object solution, String lines) throws ReflectiveOperationException {
        for (String line : lines.split("\n")) {
            int open = line.indexOf('(');
            if (open > 0) {
                String text = line.substring(open + 1, line.length() - 1);
                Object result = of(solution, line.substring(0, open), text).makeOn(solution);
                System.out.println(CaseValues.show(result));
            }
        }
    }
}
