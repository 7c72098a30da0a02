import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Notices a change in a solution's static data. */
final class JudgeState {
    /** A hash of all that the static fields of the loader's classes can reach. */
    static long fingerprint(JudgeLoader loader) throws IllegalAccessException {
        List<Object> stack = new ArrayList<>();
        for (Class<?> type : new ArrayList<>(loader.defined)) {
            if (!type.isEnum()) {
                pushFields(type, null, stack);
            }
        }
        long hash = 0;
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        while (!stack.isEmpty()) {
            Object value = stack.remove(stack.size() - 1);
            hash = 31 * hash + 1;
            if (value == null || value instanceof Number || value instanceof Character ||
                value instanceof Boolean || value instanceof CharSequence) {
                hash += String.valueOf(value).hashCode();
            } else if (!seen.add(value)) {
                continue;
            } else if (value.getClass().getClassLoader() == loader && !value.getClass().isArray()) {
                pushFields(value.getClass(), value, stack);
            } else if (value instanceof Map) {
                stack.addAll(((Map<?, ?>)value).keySet());
                stack.addAll(((Map<?, ?>)value).values());
            } else if (value instanceof Iterable || value.getClass().isArray()) {
                stack.addAll(JudgeWriter.asList(value));
            } else {
                hash += value.hashCode();
            }
        }
        return hash;
    }

    /** The static fields if `owner` is null, else the others. Constants are left out. */
    private static void pushFields(Class<?> type, Object owner, List<Object> stack)
        throws IllegalAccessException {
        for (Field field : type.getDeclaredFields()) {
            boolean constant =
                Modifier.isFinal(field.getModifiers()) && field.getType().isPrimitive();
            if (Modifier.isStatic(field.getModifiers()) == (owner == null) &&
                !field.isSynthetic() && !constant) {
                field.setAccessible(true);
                stack.add(field.get(owner));
            }
        }
    }
}
