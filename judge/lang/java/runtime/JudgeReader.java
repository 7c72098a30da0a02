import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;

/** Builds a solution's arguments from the encoding that model/value.h describes. */
final class JudgeReader {
    private final ByteBuffer in;
    /** With a driver: the nodes by their class, and the API as a solution takes it. */
    final Map<String, NodeTable> tables = new HashMap<>();
    Object api;

    JudgeReader(byte[] bytes) { in = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()); }

    int size() {
        int size = in.get() & 0xFF;
        return size < 255 ? size : in.getInt();
    }

    Object read(String code, Type type) throws ReflectiveOperationException {
        switch (code.charAt(0)) {
        case 'i': return in.getInt();
        case 'l': return in.getLong();
        case 'd': return in.getDouble();
        case 'b': return in.get() != 0;
        case 'c': return (char)in.get();
        case 's':
            int size = size();
            in.position(in.position() + size);
            return new String(in.array(), in.position() - size, size, StandardCharsets.UTF_8);
        case 'L': return linkedList(JudgeBinding.rawClass(type));
        case 'T': return tree(JudgeBinding.rawClass(type));
        case 'N': return tables.get(code.substring(1)).at(in.getInt());
        case 'A': return api;
        case 'I': return ((List<?>)items("i", Integer.class, List.class)).iterator();
        default:
            return items(code.substring(1), JudgeBinding.itemType(type),
                         JudgeBinding.rawClass(type));
        }
    }

    Object[] readAll(List<String> codes, Type[] types) throws ReflectiveOperationException {
        Object[] values = new Object[types.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = read(codes.get(i), types[i]);
        }
        return values;
    }

    private Object items(String code, Type item, Class<?> container)
        throws ReflectiveOperationException {
        int size = size();
        if (container.isArray()) {
            Object array = Array.newInstance(container.getComponentType(), size);
            for (int i = 0; i < size; i++) {
                Array.set(array, i, read(code, item));
            }
            return array;
        }
        List<Object> list = container.isAssignableFrom(ArrayList.class) ? new ArrayList<>(size)
                                                                        : new LinkedList<>();
        for (int i = 0; i < size; i++) {
            list.add(read(code, item));
        }
        return list;
    }

    /** Makes each node with the next integer as its value. */
    private final class Nodes {
        private final Field value;
        private final NodeTable.Maker maker;

        Nodes(Class<?> type) throws ReflectiveOperationException {
            value = NodeTable.field(type, "val");
            maker = new NodeTable.Maker(type);
        }

        Object next() throws ReflectiveOperationException {
            Object node = maker.make();
            value.set(node, in.getInt());
            return node;
        }
    }

    private Object linkedList(Class<?> type) throws ReflectiveOperationException {
        Nodes nodes = new Nodes(type);
        Field next = NodeTable.field(type, "next");
        Object head = null;
        Object tail = null;
        for (int left = size(); left > 0; left--) {
            Object node = nodes.next();
            if (tail == null) {
                head = node;
            } else {
                next.set(tail, node);
            }
            tail = node;
        }
        return head;
    }

    private Object tree(Class<?> type) throws ReflectiveOperationException {
        Nodes nodes = new Nodes(type);
        Field[] sides = {NodeTable.field(type, "left"), NodeTable.field(type, "right")};
        List<Object> made = new ArrayList<>();
        for (int place = 0, size = size(); place < size; place++) {
            if (in.get() != 0) {
                made.add(nodes.next());
                if (place > 0) {
                    sides[(place - 1) % 2].set(made.get((place - 1) / 2),
                                               made.get(made.size() - 1));
                }
            }
        }
        return made.isEmpty() ? null : made.get(0);
    }
}
