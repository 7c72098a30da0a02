import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes nodes from a table, and a table from nodes. A row has a number for each of a node's fields.
 * A link is the number of another row, or -1 for null.
 */
final class NodeTable {
    private final Field[] fields;
    private final int[] watched;
    private final List<Object> nodes = new ArrayList<>();
    private final Map<Object, Integer> numbers = new IdentityHashMap<>();
    private final BitSet isReached = new BitSet();
    private final List<Integer> reached = new ArrayList<>();

    /** A field that is a list of links takes the rest of the row. */
    NodeTable(Class<?> type, List<String> names, int[][] rows, int[] watched)
        throws ReflectiveOperationException {
        this.watched = watched;
        fields = new Field[names.size()];
        for (int i = 0; i < fields.length; i++) {
            fields[i] = field(type, names.get(i));
        }
        Maker maker = new Maker(type);
        for (int left = rows.length; left > 0; left--) {
            nodes.add(maker.make());
        }
        for (int number = 0; number < rows.length; number++) {
            for (int slot = 0; slot < fields.length; slot++) {
                fields[slot].set(at(number), valueFor(fields[slot].getType(), rows[number], slot));
            }
        }
    }

    static Field field(Class<?> type, String name) throws NoSuchFieldException {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    field.setAccessible(true);
                    return field;
                }
            }
        }
        throw new NoSuchFieldException(type.getSimpleName() + " has no field " + name);
    }

    /** Makes blank objects of a class that may be the solution's own, with any constructors. */
    static final class Maker {
        private Constructor<?> constructor;
        private final Object[] arguments;

        Maker(Class<?> type) throws ReflectiveOperationException {
            for (Constructor<?> other : type.getDeclaredConstructors()) {
                if (constructor == null || awkwardness(other) < awkwardness(constructor)) {
                    constructor = other;
                }
            }
            constructor.setAccessible(true);
            Class<?>[] parameters = constructor.getParameterTypes();
            arguments = new Object[parameters.length];
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = Array.get(Array.newInstance(parameters[i], 1), 0);
            }
            // A class inside the solution needs an outer object.
            if (arguments.length > 0 && parameters[0] == type.getEnclosingClass()) {
                arguments[0] = new Maker(parameters[0]).make();
            }
        }

        private static int awkwardness(Constructor<?> candidate) {
            int total = 0;
            for (Class<?> type : candidate.getParameterTypes()) {
                total += type == int.class ? 1 : 2;
            }
            return total;
        }

        Object make() throws ReflectiveOperationException {
            return constructor.newInstance(arguments);
        }
    }

    private Object valueFor(Class<?> type, int[] row, int slot) {
        if (Iterable.class.isAssignableFrom(type)) {
            List<Object> branches = new ArrayList<>();
            for (int i = slot; i < row.length; i++) {
                branches.add(at(row[i]));
            }
            return branches;
        }
        if (type == boolean.class) {
            return row[slot] != 0;
        }
        if (type == char.class) {
            return (char)row[slot];
        }
        return type.isPrimitive() || type == Integer.class ? (Object)row[slot] : at(row[slot]);
    }

    Object at(int number) { return number < 0 ? null : nodes.get(number); }

    /** A node that was not in the table gets the next number. */
    int numberOf(Object node) {
        if (node == null) {
            return -1;
        }
        while (numbers.size() < nodes.size()) {
            numbers.put(nodes.get(numbers.size()), numbers.size());
        }
        if (numbers.putIfAbsent(node, nodes.size()) == null) {
            nodes.add(node);
        }
        int number = numbers.get(node);
        if (!isReached.get(number)) {
            isReached.set(number);
            reached.add(number);
        }
        return number;
    }

    /** A row for each node that can be reached, after its own number. */
    List<List<Integer>> report() throws ReflectiveOperationException {
        Arrays.stream(watched).forEach(number -> numberOf(at(number)));
        List<List<Integer>> rows = new ArrayList<>();
        while (rows.size() < reached.size()) {
            List<Integer> row = new ArrayList<>(List.of(reached.get(rows.size())));
            for (Field field : fields) {
                describe(field.getType(), field.get(at(row.get(0))), row);
            }
            rows.add(row);
        }
        return rows;
    }

    private void describe(Class<?> type, Object value, List<Integer> row) {
        if (Iterable.class.isAssignableFrom(type)) {
            for (Object branch : value == null ? List.of() : (Iterable<?>)value) {
                row.add(numberOf(branch));
            }
        } else if (value instanceof Boolean) {
            row.add((Boolean)value ? 1 : 0);
        } else if (value instanceof Character) {
            row.add((int)(Character)value);
        } else {
            row.add(value instanceof Number ? ((Number)value).intValue() : numberOf(value));
        }
    }
}
